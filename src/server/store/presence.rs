//! Who is connected and who waits for a game. Both last only as long as their node's lease.

use std::time::Duration;

use rules::clock::Timestamp;

use super::{
    Db, NodeId, PlayerId,
    columns::{parsed, pool},
    tx::Tx,
};
use crate::{
    server::failure::Result,
    wire::{GameId, Pool},
};

const LEASE: Duration = Duration::from_secs(6);

pub type ConnectionId = i64;

/// False if the node had no lease.
pub async fn renew_lease(tx: &mut Tx) -> Result<bool> {
    let node = tx.node;
    let until = tx.now + LEASE;
    let query = |sql| sqlx::query(sql).bind(node).bind(until.0);
    let renewed = query("UPDATE nodes SET expires_at = $2 WHERE id = $1").execute(&mut **tx).await?;
    let had_lease = renewed.rows_affected() > 0;
    if !had_lease {
        query("INSERT INTO nodes (id, expires_at) VALUES ($1, $2)").execute(&mut **tx).await?;
    }
    Ok(had_lease)
}

pub(super) async fn set_all_leases(db: &mut Db, renewed_at: Timestamp) -> Result<()> {
    sqlx::query("UPDATE nodes SET expires_at = $1").bind((renewed_at + LEASE).0).execute(db).await?;
    Ok(())
}

pub struct Lease {
    pub node: NodeId,
    pub renewed_at: Timestamp,
    pub has_expired: bool,
    /// Whether a player of a live game is connected to it.
    pub has_players: bool,
}

pub async fn other_leases(tx: &mut Tx) -> Result<Vec<Lease>> {
    const SQL: &str = "SELECT n.id, n.expires_at,
            (SELECT c.player FROM connections c JOIN seats s ON s.player = c.player AND s.game = c.game
                WHERE c.node = n.id LIMIT 1)
        FROM nodes n WHERE n.id <> $1";
    let rows: Vec<(NodeId, i64, Option<PlayerId>)> =
        sqlx::query_as(SQL).bind(tx.node).fetch_all(&mut **tx).await?;
    let lease = |(node, expires_at, player): (NodeId, i64, Option<PlayerId>)| Lease {
        node,
        renewed_at: Timestamp(expires_at) - LEASE,
        has_expired: expires_at <= tx.now.0,
        has_players: player.is_some(),
    };
    Ok(rows.into_iter().map(lease).collect())
}

/// Returns the games that its connections watched, each with a new revision and no rematch on offer.
pub async fn remove_node(db: &mut Db, node: NodeId) -> Result<Vec<GameId>> {
    const TOUCH: &str = "UPDATE games SET revision = revision + 1, rematch_offer = NULL
        WHERE id IN (SELECT game FROM connections WHERE node = $1) RETURNING id";
    let games: Vec<String> = sqlx::query_scalar(TOUCH).bind(node).fetch_all(&mut *db).await?;
    sqlx::query("DELETE FROM connections WHERE node = $1").bind(node).execute(&mut *db).await?;
    sqlx::query("DELETE FROM nodes WHERE id = $1").bind(node).execute(db).await?;
    Ok(games.iter().map(|id| parsed(id)).collect::<anyhow::Result<_>>()?)
}

pub async fn add(tx: &mut Tx, id: ConnectionId, player: PlayerId, game: Option<GameId>) -> Result<()> {
    const SQL: &str = "INSERT INTO connections (id, node, player, game) VALUES ($1, $2, $3, $4)";
    let query = sqlx::query(SQL).bind(id).bind(tx.node).bind(player).bind(game.map(String::from));
    query.execute(&mut **tx).await?;
    Ok(())
}

/// Says whether it was waiting for an invitation's host.
pub async fn remove(db: &mut Db, id: ConnectionId) -> Result<bool> {
    let query = sqlx::query_scalar("DELETE FROM connections WHERE id = $1 RETURNING is_accepting").bind(id);
    let was_accepting: Vec<i64> = query.fetch_all(db).await?;
    Ok(was_accepting == [1])
}

/// Marks the player's connections to the invitation as waiting for its host. False if that is no news.
pub async fn mark_accepting(db: &mut Db, player: PlayerId, invitation: GameId) -> Result<bool> {
    const SQL: &str =
        "UPDATE connections SET is_accepting = 1 WHERE player = $1 AND game = $2 AND is_accepting = 0";
    Ok(sqlx::query(SQL).bind(player).bind(invitation.as_str()).execute(db).await?.rows_affected() > 0)
}

pub async fn owner(db: &mut Db, id: ConnectionId) -> Result<Option<PlayerId>> {
    Ok(sqlx::query_scalar("SELECT player FROM connections WHERE id = $1").bind(id).fetch_optional(db).await?)
}

pub async fn is_watching(db: &mut Db, player: PlayerId, game: GameId) -> Result<bool> {
    const SQL: &str = "SELECT id FROM connections WHERE player = $1 AND game = $2";
    Ok(sqlx::query(SQL).bind(player).bind(game.as_str()).fetch_optional(db).await?.is_some())
}

pub async fn add_seek(tx: &mut Tx, player: PlayerId, connection: ConnectionId, pool: Pool) -> Result<()> {
    sqlx::query(
        "INSERT INTO seeks (player, connection, variant, minutes, since) VALUES ($1, $2, $3, $4, $5)",
    )
    .bind(player)
    .bind(connection)
    .bind(pool.variant.key)
    .bind(i64::from(pool.minutes.minutes()))
    .bind(tx.now.0)
    .execute(&mut **tx)
    .await?;
    Ok(())
}

pub async fn remove_seek(db: &mut Db, player: PlayerId) -> Result<()> {
    sqlx::query("DELETE FROM seeks WHERE player = $1").bind(player).execute(db).await?;
    Ok(())
}

pub async fn seek_of(db: &mut Db, connection: ConnectionId) -> Result<Option<Pool>> {
    let query = sqlx::query_as("SELECT variant, minutes FROM seeks WHERE connection = $1").bind(connection);
    let row: Option<(String, i64)> = query.fetch_optional(db).await?;
    Ok(row.map(|(variant, minutes)| pool(&variant, minutes)).transpose()?)
}

pub async fn longest_waiting(db: &mut Db, pool: Pool) -> Result<Option<PlayerId>> {
    const SQL: &str = "SELECT player FROM seeks WHERE variant = $1 AND minutes = $2 ORDER BY since LIMIT 1";
    let query = sqlx::query_scalar(SQL).bind(pool.variant.key).bind(i64::from(pool.minutes.minutes()));
    Ok(query.fetch_optional(db).await?)
}

pub async fn waiting(db: &mut Db) -> Result<Vec<(Pool, u32)>> {
    const SQL: &str =
        "SELECT variant, minutes, COUNT(*) FROM seeks GROUP BY variant, minutes ORDER BY variant, minutes";
    let rows: Vec<(String, i64, i64)> = sqlx::query_as(SQL).fetch_all(db).await?;
    rows.into_iter().map(|(variant, minutes, count)| Ok((pool(&variant, minutes)?, count as u32))).collect()
}
