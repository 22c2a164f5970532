use rules::clock::Timestamp;
use sqlx::FromRow;

use super::{Db, PlayerId, columns::among, players::Player, tx::Tx};
use crate::server::{failure::Result, identity::Token};

pub async fn add(db: &mut Db, token: &Token, player: PlayerId, expires_at: Timestamp) -> Result<()> {
    const SQL: &str = "INSERT INTO sessions (token_hash, player, expires_at) VALUES ($1, $2, $3)";
    sqlx::query(SQL).bind(token.hash()).bind(player).bind(expires_at.0).execute(db).await?;
    Ok(())
}

pub async fn player(db: &mut Db, token: &Token) -> Result<Option<Player>> {
    Ok(players(db, &[token.hash()]).await?.pop().flatten())
}

#[derive(FromRow)]
struct SessionRow {
    token_hash: String,
    id: PlayerId,
    name: Option<String>,
}

/// In the order of the hashes.
pub async fn players(db: &mut Db, token_hashes: &[String]) -> Result<Vec<Option<Player>>> {
    const SQL: &str = "SELECT s.token_hash, p.id, p.name FROM sessions s JOIN players p ON p.id = s.player
        WHERE s.token_hash IN";
    let rows = among(SQL, token_hashes).try_map(|row| SessionRow::from_row(&row)).fetch_all(db).await?;
    let owner = |hash: &String| {
        let row = rows.iter().find(|row| row.token_hash == *hash)?;
        Some(Player { id: row.id, name: row.name.clone() })
    };
    Ok(token_hashes.iter().map(owner).collect())
}

/// Returns whose session it was.
pub async fn remove(db: &mut Db, token: &Token) -> Result<Option<PlayerId>> {
    let query = sqlx::query_scalar("DELETE FROM sessions WHERE token_hash = $1 RETURNING player");
    Ok(query.bind(token.hash()).fetch_all(db).await?.pop())
}

/// Removes all of the player's but the newest few, and says whether there were more.
pub async fn keep_newest(db: &mut Db, player: PlayerId, kept: i64) -> Result<bool> {
    const SQL: &str = "DELETE FROM sessions WHERE player = $1 AND token_hash NOT IN
        (SELECT token_hash FROM sessions WHERE player = $1 ORDER BY expires_at DESC LIMIT $2)";
    Ok(sqlx::query(SQL).bind(player).bind(kept).execute(db).await?.rows_affected() > 0)
}

pub async fn remove_expired(tx: &mut Tx) -> Result<Vec<PlayerId>> {
    let query = sqlx::query_scalar("DELETE FROM sessions WHERE expires_at <= $1 RETURNING player");
    Ok(query.bind(tx.now.0).fetch_all(&mut **tx).await?)
}
