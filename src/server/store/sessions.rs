use rules::clock::Timestamp;
use sqlx::AssertSqlSafe;

use super::{Db, PlayerId, Tx, padded, placeholders, players::Player};
use crate::server::Result;

pub async fn add(db: &mut Db, token_hash: &str, player: PlayerId, expires_at: Timestamp) -> Result<()> {
    const SQL: &str = "INSERT INTO sessions (token_hash, player, expires_at) VALUES ($1, $2, $3)";
    sqlx::query(SQL).bind(token_hash).bind(player).bind(expires_at.0).execute(db).await?;
    Ok(())
}

pub async fn player(db: &mut Db, token_hash: &str) -> Result<Option<Player>> {
    Ok(players(db, &[token_hash.to_owned()]).await?.pop().flatten())
}

/// In the order of the hashes.
pub async fn players(db: &mut Db, token_hashes: &[String]) -> Result<Vec<Option<Player>>> {
    const SQL: &str = "SELECT s.token_hash, p.id, p.name FROM sessions s JOIN players p ON p.id = s.player WHERE s.token_hash IN";
    let query =
        sqlx::query_as(AssertSqlSafe(format!("{SQL} {}", placeholders(1, padded(token_hashes).count()))));
    let rows: Vec<(String, PlayerId, Option<String>)> =
        padded(token_hashes).fold(query, |query, hash| query.bind(hash)).fetch_all(db).await?;
    let found = |hash: &String| {
        rows.iter().find(|row| row.0 == *hash).map(|(_, id, name)| Player { id: *id, name: name.clone() })
    };
    Ok(token_hashes.iter().map(found).collect())
}

/// Returns whose session it was.
pub async fn remove(db: &mut Db, token_hash: &str) -> Result<Option<PlayerId>> {
    Ok(sqlx::query_scalar("DELETE FROM sessions WHERE token_hash = $1 RETURNING player")
        .bind(token_hash)
        .fetch_all(db)
        .await?
        .pop())
}

pub async fn remove_all(db: &mut Db, player: PlayerId) -> Result<()> {
    sqlx::query("DELETE FROM sessions WHERE player = $1").bind(player).execute(db).await?;
    Ok(())
}

pub async fn remove_expired(tx: &mut Tx) -> Result<Vec<PlayerId>> {
    Ok(sqlx::query_scalar("DELETE FROM sessions WHERE expires_at <= $1 RETURNING player")
        .bind(tx.now.0)
        .fetch_all(&mut **tx)
        .await?)
}
