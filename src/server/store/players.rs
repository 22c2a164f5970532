use rules::clock::Timestamp;

use super::{Db, PlayerId, tx::Tx};
use crate::server::{failure::Result, identity::Name, random};

/// An account or a guest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    /// A guest has none.
    pub name: Option<String>,
}

#[derive(Clone, sqlx::FromRow)]
pub struct StoredAccount {
    pub id: PlayerId,
    pub name: String,
    pub password_hash: String,
    pub recovery_hash: String,
    /// Of a further recovery code, which the player has not yet confirmed seeing.
    #[sqlx(default)]
    pub provisional_hash: Option<String>,
    created_at: i64,
}

impl StoredAccount {
    pub fn has_code(&self, hash: &str) -> bool {
        self.recovery_hash == hash || self.provisional_hash.as_deref() == Some(hash)
    }

    pub fn created_at(&self) -> Timestamp {
        Timestamp(self.created_at)
    }
}

pub async fn add_guest(tx: &mut Tx) -> Result<PlayerId> {
    const SQL: &str = "INSERT INTO players (id, kind, created_at) VALUES ($1, 'guest', $2)";
    let id = random::id();
    sqlx::query(SQL).bind(id).bind(tx.now.0).execute(&mut **tx).await?;
    Ok(id)
}

pub async fn make_account(db: &mut Db, guest: PlayerId, name: &Name) -> Result<()> {
    const SQL: &str = "UPDATE players SET kind = 'account', name = $2, name_key = $3 WHERE id = $1";
    sqlx::query(SQL).bind(guest).bind(&name.shown).bind(&name.key).execute(db).await?;
    Ok(())
}

pub async fn set_password_hash(db: &mut Db, player: PlayerId, password_hash: &str) -> Result<()> {
    const SQL: &str = "UPDATE players SET password_hash = $2, provisional_hash = NULL WHERE id = $1";
    sqlx::query(SQL).bind(player).bind(password_hash).execute(db).await?;
    Ok(())
}

pub async fn set_recovery_hashes(
    db: &mut Db,
    player: PlayerId,
    recovery_hash: &str,
    provisional_hash: Option<&str>,
) -> Result<()> {
    const SQL: &str =
        "UPDATE players SET recovery_hash = $2, provisional_hash = $3 WHERE id = $1 AND kind = 'account'";
    sqlx::query(SQL).bind(player).bind(recovery_hash).bind(provisional_hash).execute(db).await?;
    Ok(())
}

pub async fn account(db: &mut Db, name: &Name) -> Result<Option<StoredAccount>> {
    let query = sqlx::query_as("SELECT * FROM players WHERE name_key = $1").bind(&name.key);
    Ok(query.fetch_optional(db).await?)
}

pub async fn is_taken(db: &mut Db, name: &Name) -> Result<bool> {
    const SQL: &str = "SELECT name_key FROM players WHERE name_key = $1
        UNION ALL SELECT name_key FROM closed_accounts WHERE name_key = $2";
    let holders = sqlx::query(SQL).bind(&name.key).bind(Name::hash_of_key(&name.key)).fetch_all(db).await?;
    Ok(!holders.is_empty())
}

/// Counts the bytes against the player's games with Zen. False, and no change, if that would pass `most`.
pub async fn take_room(db: &mut Db, player: PlayerId, bytes: usize, most: usize) -> Result<bool> {
    const SQL: &str = "UPDATE players SET zen_bytes = zen_bytes + $2 WHERE id = $1 AND zen_bytes + $2 <= $3";
    let taken = sqlx::query(SQL).bind(player).bind(bytes as i64).bind(most as i64).execute(db).await?;
    Ok(taken.rows_affected() > 0)
}

pub async fn is_deleted(db: &mut Db, player: PlayerId) -> Result<bool> {
    let query = sqlx::query("SELECT id FROM players WHERE id = $1 AND kind = 'deleted'").bind(player);
    Ok(query.fetch_optional(db).await?.is_some())
}
