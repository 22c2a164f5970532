//! Who is connected and who waits for a game. Both last only as long as their node's lease.

use std::time::Duration;

use super::{Db, NodeId, PlayerId, Tx, parsed, pool};
use crate::{
    api::{GameId, Pool},
    server::Result,
};

pub(super) const LEASE: Duration = Duration::from_secs(6);

pub type ConnectionId = i64;

/// False if the node had no lease.
pub async fn renew_lease(tx: &mut Tx) -> Result<bool> {
    let (node, until) = (tx.node, (tx.now + LEASE).0);
    let renewed = sqlx::query("UPDATE nodes SET expires_at = $2 WHERE id = $1")
        .bind(node)
        .bind(until)
        .execute(&mut **tx)
        .await?;
    if renewed.rows_affected() == 0 {
        sqlx::query("INSERT INTO nodes (id, expires_at) VALUES ($1, $2)")
            .bind(node)
            .bind(until)
            .execute(&mut **tx)
            .await?;
    }
    Ok(renewed.rows_affected() > 0)
}

pub async fn expired_nodes(tx: &mut Tx) -> Result<Vec<NodeId>> {
    Ok(sqlx::query_scalar("SELECT id FROM nodes WHERE expires_at <= $1")
        .bind(tx.now.0)
        .fetch_all(&mut **tx)
        .await?)
}

/// Returns the games that its connections watched.
pub async fn remove_node(db: &mut Db, node: NodeId) -> Result<Vec<GameId>> {
    const TOUCH: &str = "UPDATE games SET revision = revision + 1, rematch_offer = NULL
        WHERE id IN (SELECT game FROM connections WHERE node = $1) RETURNING id";
    let games: Vec<String> = sqlx::query_scalar(TOUCH).bind(node).fetch_all(&mut *db).await?;
    sqlx::query("DELETE FROM connections WHERE node = $1").bind(node).execute(&mut *db).await?;
    sqlx::query("DELETE FROM nodes WHERE id = $1").bind(node).execute(db).await?;
    games.iter().map(|id| parsed(id)).collect()
}

pub async fn add(tx: &mut Tx, id: ConnectionId, player: PlayerId, game: Option<GameId>) -> Result<()> {
    const SQL: &str = "INSERT INTO connections (id, node, player, game) VALUES ($1, $2, $3, $4)";
    sqlx::query(SQL)
        .bind(id)
        .bind(tx.node)
        .bind(player)
        .bind(game.map(String::from))
        .execute(&mut **tx)
        .await?;
    Ok(())
}

pub async fn remove(db: &mut Db, id: ConnectionId) -> Result<()> {
    sqlx::query("DELETE FROM connections WHERE id = $1").bind(id).execute(db).await?;
    Ok(())
}

pub async fn owner(db: &mut Db, id: ConnectionId) -> Result<Option<PlayerId>> {
    Ok(sqlx::query_scalar("SELECT player FROM connections WHERE id = $1").bind(id).fetch_optional(db).await?)
}

pub async fn is_watching(db: &mut Db, player: PlayerId, game: GameId) -> Result<bool> {
    const SQL: &str = "SELECT id FROM connections WHERE player = $1 AND game = $2";
    Ok(sqlx::query(SQL).bind(player).bind(game.as_str()).fetch_optional(db).await?.is_some())
}

pub async fn add_seek(tx: &mut Tx, player: PlayerId, connection: ConnectionId, pool: Pool) -> Result<()> {
    const SQL: &str =
        "INSERT INTO seeks (player, connection, variant, minutes, since) VALUES ($1, $2, $3, $4, $5)";
    let query = sqlx::query(SQL)
        .bind(player)
        .bind(connection)
        .bind(pool.variant.key)
        .bind(i64::from(pool.minutes.minutes()));
    query.bind(tx.now.0).execute(&mut **tx).await?;
    Ok(())
}

pub async fn remove_seek(db: &mut Db, player: PlayerId) -> Result<()> {
    sqlx::query("DELETE FROM seeks WHERE player = $1").bind(player).execute(db).await?;
    Ok(())
}

pub async fn seek_of(db: &mut Db, connection: ConnectionId) -> Result<Option<Pool>> {
    let query = sqlx::query_as("SELECT variant, minutes FROM seeks WHERE connection = $1").bind(connection);
    let row: Option<(String, i64)> = query.fetch_optional(db).await?;
    row.map(|(variant, minutes)| pool(&variant, minutes)).transpose()
}

pub async fn longest_waiting(db: &mut Db, pool: Pool) -> Result<Option<PlayerId>> {
    const SQL: &str = "SELECT player FROM seeks WHERE variant = $1 AND minutes = $2 ORDER BY since LIMIT 1";
    Ok(sqlx::query_scalar(SQL)
        .bind(pool.variant.key)
        .bind(i64::from(pool.minutes.minutes()))
        .fetch_optional(db)
        .await?)
}

pub async fn waiting(db: &mut Db) -> Result<Vec<(Pool, u32)>> {
    const SQL: &str =
        "SELECT variant, minutes, COUNT(*) FROM seeks GROUP BY variant, minutes ORDER BY variant, minutes";
    let rows: Vec<(String, i64, i64)> = sqlx::query_as(SQL).fetch_all(db).await?;
    rows.into_iter().map(|(variant, minutes, count)| Ok((pool(&variant, minutes)?, count as u32))).collect()
}
