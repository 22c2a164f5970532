//! When an account's wrong passwords from one source will all have been forgotten.

use rules::clock::Timestamp;

use super::{Db, PlayerId, tx::Tx};
use crate::server::failure::Result;

pub async fn forgotten_at(db: &mut Db, player: PlayerId, source: &str) -> Result<Option<Timestamp>> {
    const SQL: &str = "SELECT forgotten_at FROM guesses WHERE player = $1 AND source = $2";
    Ok(sqlx::query_scalar(SQL).bind(player).bind(source).fetch_optional(db).await?.map(Timestamp))
}

pub async fn set_forgotten_at(db: &mut Db, player: PlayerId, source: &str, time: Timestamp) -> Result<()> {
    const SQL: &str = "INSERT INTO guesses (player, source, forgotten_at) VALUES ($1, $2, $3)
        ON CONFLICT (player, source) DO UPDATE SET forgotten_at = excluded.forgotten_at";
    sqlx::query(SQL).bind(player).bind(source).bind(time.0).execute(db).await?;
    Ok(())
}

pub async fn remove_forgotten(tx: &mut Tx) -> Result<()> {
    sqlx::query("DELETE FROM guesses WHERE forgotten_at <= $1").bind(tx.now.0).execute(&mut **tx).await?;
    Ok(())
}
