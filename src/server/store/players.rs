use rules::clock::Timestamp;

use super::{Db, PlayerId, Tx};
use crate::{
    api::Person,
    server::{Result, accounts::names::Name, random},
};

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
    created_at: i64,
}

impl StoredAccount {
    pub fn created_at(&self) -> Timestamp {
        Timestamp(self.created_at)
    }
}

pub(super) fn person(kind: &str, name: Option<String>) -> Person {
    name.map_or(if kind == "guest" { Person::Guest } else { Person::Deleted }, Person::Account)
}

pub async fn add_guest(tx: &mut Tx) -> Result<PlayerId> {
    let id = random::id();
    sqlx::query("INSERT INTO players (id, kind, created_at) VALUES ($1, 'guest', $2)")
        .bind(id)
        .bind(tx.now.0)
        .execute(&mut **tx)
        .await?;
    Ok(id)
}

pub async fn make_account(db: &mut Db, guest: PlayerId, name: &Name) -> Result<()> {
    const SQL: &str = "UPDATE players SET kind = 'account', name = $2, name_key = $3 WHERE id = $1";
    sqlx::query(SQL).bind(guest).bind(&name.shown).bind(&name.key).execute(db).await?;
    Ok(())
}

pub async fn set_password_hash(db: &mut Db, player: PlayerId, password_hash: &str) -> Result<()> {
    const SQL: &str = "UPDATE players SET password_hash = $2 WHERE id = $1";
    sqlx::query(SQL).bind(player).bind(password_hash).execute(db).await?;
    Ok(())
}

pub async fn set_recovery_hash(db: &mut Db, player: PlayerId, recovery_hash: &str) -> Result<()> {
    const SQL: &str = "UPDATE players SET recovery_hash = $2 WHERE id = $1 AND kind = 'account'";
    sqlx::query(SQL).bind(player).bind(recovery_hash).execute(db).await?;
    Ok(())
}

pub async fn account(db: &mut Db, name: &Name) -> Result<Option<StoredAccount>> {
    const SQL: &str =
        "SELECT id, name, password_hash, recovery_hash, created_at FROM players WHERE name_key = $1";
    Ok(sqlx::query_as(SQL).bind(&name.key).fetch_optional(db).await?)
}

pub async fn is_taken(db: &mut Db, name: &Name) -> Result<bool> {
    const SQL: &str = "SELECT name_key FROM players WHERE name_key = $1 UNION ALL SELECT name_key FROM closed_accounts WHERE name_key = $1";
    Ok(!sqlx::query(SQL).bind(&name.key).fetch_all(db).await?.is_empty())
}

/// The accounts that an operator has closed since the last call.
pub async fn take_closed(db: &mut Db) -> Result<Vec<PlayerId>> {
    const WAITING: &str = "SELECT waiting_player FROM closed_accounts WHERE waiting_player IS NOT NULL";
    let closed: Vec<PlayerId> = sqlx::query_scalar(WAITING).fetch_all(&mut *db).await?;
    for player in &closed {
        sqlx::query("UPDATE closed_accounts SET waiting_player = NULL WHERE waiting_player = $1")
            .bind(player)
            .execute(&mut *db)
            .await?;
    }
    Ok(closed)
}

/// Removes all that is the player's alone. Games against people stay, with no name on this side.
pub async fn erase(db: &mut Db, player: PlayerId) -> Result<()> {
    const OWN_GAMES: &str = "SELECT g.id FROM results r JOIN games g ON g.id = r.game
        WHERE r.player = $1 AND (g.first_player IS NULL OR g.second_player IS NULL)";
    let against_zen: Vec<String> = sqlx::query_scalar(OWN_GAMES).bind(player).fetch_all(&mut *db).await?;
    for sql in [
        "DELETE FROM results WHERE player = $1",
        "DELETE FROM standings WHERE player = $1",
        "DELETE FROM seeks WHERE player = $1",
        "UPDATE players SET kind = 'deleted', name = NULL, name_key = NULL, password_hash = NULL, recovery_hash = NULL WHERE id = $1",
    ] {
        sqlx::query(sql).bind(player).execute(&mut *db).await?;
    }
    for game in against_zen {
        sqlx::query("DELETE FROM games WHERE id = $1").bind(game).execute(&mut *db).await?;
    }
    Ok(())
}
