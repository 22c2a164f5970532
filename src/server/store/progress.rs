use sqlx::AssertSqlSafe;

use super::{Db, PlayerId, columns::placeholders};
use crate::{
    server::failure::Result,
    wire::{Facts, ProgressNews},
};

pub async fn count(db: &mut Db, player: PlayerId) -> Result<i64> {
    const SQL: &str = "SELECT COUNT(*) FROM progress WHERE player = $1";
    Ok(sqlx::query_scalar(SQL).bind(player).fetch_one(db).await?)
}

/// There must be at least one.
pub async fn raise(db: &mut Db, player: PlayerId, facts: &Facts) -> Result<()> {
    const LATEST: &str = "SELECT COALESCE(MAX(revision), 0) FROM progress WHERE player = $1";
    let latest: i64 = sqlx::query_scalar(LATEST).bind(player).fetch_one(&mut *db).await?;
    let rows = placeholders(facts.0.len(), 4);
    let sql = format!(
        "INSERT INTO progress (player, name, value, revision) VALUES {rows}
        ON CONFLICT (player, name) DO UPDATE SET value = excluded.value, revision = excluded.revision
        WHERE excluded.value > progress.value"
    );
    // Each number of rows is another statement, and they would crowd the games' out of the cache.
    let mut query = sqlx::query(AssertSqlSafe(sql)).persistent(false);
    for ((name, value), revision) in facts.0.iter().zip(latest + 1..) {
        query = query.bind(player).bind(name).bind(value).bind(revision);
    }
    query.execute(db).await?;
    Ok(())
}

pub async fn since(db: &mut Db, player: PlayerId, revision: i64, most: i64) -> Result<ProgressNews> {
    const SQL: &str = "SELECT name, value, revision FROM progress
        WHERE player = $1 AND revision > $2 ORDER BY revision LIMIT $3";
    let rows: Vec<(String, i64, i64)> =
        sqlx::query_as(SQL).bind(player).bind(revision).bind(most).fetch_all(db).await?;
    Ok(ProgressNews {
        revision: rows.last().map_or(revision, |&(_, _, last)| last),
        has_more: rows.len() as i64 == most,
        facts: Facts(rows.into_iter().map(|(name, value, _)| (name, value)).collect()),
    })
}

/// Removes up to `most`, and says whether that was all.
pub(super) async fn remove(db: &mut Db, player: PlayerId, most: usize) -> Result<bool> {
    const SQL: &str = "DELETE FROM progress
        WHERE player = $1 AND name IN (SELECT name FROM progress WHERE player = $1 LIMIT $2)";
    let removed = sqlx::query(SQL).bind(player).bind(most as i64).execute(db).await?.rows_affected();
    Ok(removed < most as u64)
}
