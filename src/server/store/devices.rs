//! Browsers that have signed in to an account before.

use super::{Db, PlayerId, tx::Tx};
use crate::server::{failure::Result, identity::Token};

/// Forgets all but the account's `kept` latest devices.
pub async fn remember(tx: &mut Tx, player: PlayerId, device: &Token, kept: i64) -> Result<()> {
    const TRIM: &str = "DELETE FROM devices WHERE player = $1 AND token_hash NOT IN
        (SELECT token_hash FROM devices WHERE player = $1 ORDER BY used_at DESC LIMIT $2)";
    const ADD: &str = "INSERT INTO devices (player, token_hash, used_at) VALUES ($1, $2, $3)
        ON CONFLICT (player, token_hash) DO UPDATE SET used_at = excluded.used_at";
    sqlx::query(TRIM).bind(player).bind(kept - 1).execute(&mut **tx).await?;
    sqlx::query(ADD).bind(player).bind(device.hash()).bind(tx.now.0).execute(&mut **tx).await?;
    Ok(())
}

pub async fn is_known(db: &mut Db, player: PlayerId, device: &Token) -> Result<bool> {
    const SQL: &str = "SELECT player FROM devices WHERE player = $1 AND token_hash = $2";
    Ok(sqlx::query(SQL).bind(player).bind(device.hash()).fetch_optional(db).await?.is_some())
}

pub async fn forget_all(db: &mut Db, player: PlayerId) -> Result<()> {
    sqlx::query("DELETE FROM devices WHERE player = $1").bind(player).execute(db).await?;
    Ok(())
}
