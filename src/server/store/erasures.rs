//! Removes all that is a player's alone. Games against people stay, with no name on this side.

use super::{Db, PlayerId, columns::among};
use crate::server::failure::Result;

/// A fact is so much quicker to remove.
const FACTS_PER_RESULT: usize = 20;

pub async fn begin(db: &mut Db, player: PlayerId) -> Result<()> {
    for sql in [
        "DELETE FROM standings WHERE player = $1",
        "DELETE FROM seeks WHERE player = $1",
        "DELETE FROM devices WHERE player = $1",
        "DELETE FROM guesses WHERE player = $1",
        "UPDATE players SET kind = 'deleted', name = NULL, name_key = NULL, password_hash = NULL,
            recovery_hash = NULL, provisional_hash = NULL WHERE id = $1",
        "INSERT INTO erasures (player, has_results) VALUES ($1, 1) ON CONFLICT DO NOTHING",
    ] {
        sqlx::query(sql).bind(player).execute(&mut *db).await?;
    }
    Ok(())
}

pub async fn next_unfinished(db: &mut Db) -> Result<Option<PlayerId>> {
    let query = sqlx::query_scalar("SELECT player FROM erasures WHERE has_results = 1 LIMIT 1");
    Ok(query.fetch_optional(db).await?)
}

/// Removes up to `most` of the player's results, the games against Zen among them, and some of their progress.
pub async fn remove_results(db: &mut Db, player: PlayerId, most: usize) -> Result<()> {
    const RESULTS: &str = "DELETE FROM results
        WHERE player = $1 AND game IN (SELECT game FROM results WHERE player = $1 LIMIT $2) RETURNING game";
    const OWN_GAMES: &str =
        "DELETE FROM games WHERE (first_player IS NULL OR second_player IS NULL) AND id IN";
    let games: Vec<String> =
        sqlx::query_scalar(RESULTS).bind(player).bind(most as i64).fetch_all(&mut *db).await?;
    if !games.is_empty() {
        among(OWN_GAMES, &games).execute(&mut *db).await?;
    }
    let has_no_progress = super::progress::remove(db, player, FACTS_PER_RESULT * most).await?;
    if games.len() < most && has_no_progress {
        sqlx::query("UPDATE erasures SET has_results = 0 WHERE player = $1").bind(player).execute(db).await?;
    }
    Ok(())
}

/// SQLite overwrites what is deleted, but not every copy that it left when it moved a row. So the file
/// is written anew if an account was deleted since the last time.
pub(super) async fn scrub_file(db: &mut Db) -> Result<()> {
    if sqlx::query("SELECT player FROM erasures LIMIT 1").fetch_optional(&mut *db).await?.is_some() {
        tracing::info!("rewriting the database file without its deleted accounts");
        sqlx::raw_sql("VACUUM; DELETE FROM erasures WHERE has_results = 0").execute(db).await?;
    }
    Ok(())
}
