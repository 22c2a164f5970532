//! Accounts that an operator has closed. Their names stay barred, as hashes.

use super::{Db, PlayerId};
use crate::server::{failure::Result, identity::Name};

pub async fn add(db: &mut Db, name: &Name, player: PlayerId) -> Result<()> {
    const SQL: &str =
        "INSERT INTO closed_accounts (name_key, waiting_player) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    sqlx::query(SQL).bind(Name::hash_of_key(&name.key)).bind(player).execute(db).await?;
    Ok(())
}

/// Those that no server has erased yet.
pub async fn waiting(db: &mut Db) -> Result<Vec<PlayerId>> {
    const SQL: &str = "SELECT waiting_player FROM closed_accounts WHERE waiting_player IS NOT NULL";
    Ok(sqlx::query_scalar(SQL).fetch_all(db).await?)
}

pub async fn mark_done(db: &mut Db, player: PlayerId) -> Result<()> {
    const SQL: &str = "UPDATE closed_accounts SET waiting_player = NULL WHERE waiting_player = $1";
    sqlx::query(SQL).bind(player).execute(db).await?;
    Ok(())
}

/// Schema 1 kept the names themselves, and SQL cannot hash them in both databases.
pub async fn hash_plain_names(db: &mut Db) -> Result<()> {
    const PLAIN: &str = "SELECT name_key FROM closed_accounts WHERE name_key NOT LIKE '#%'";
    const REPLACE: &str = "UPDATE closed_accounts SET name_key = $2
        WHERE name_key = $1 AND NOT EXISTS (SELECT 1 FROM closed_accounts WHERE name_key = $2)";
    let keys: Vec<String> = sqlx::query_scalar(PLAIN).fetch_all(&mut *db).await?;
    for key in keys {
        sqlx::query(REPLACE).bind(&key).bind(Name::hash_of_key(&key)).execute(&mut *db).await?;
    }
    Ok(())
}
