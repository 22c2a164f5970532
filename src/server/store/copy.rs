//! Copies of a whole database.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use futures_util::TryStreamExt;
use sqlx::{AssertSqlSafe, Connection, Row};

use super::{Db, columns::placeholders, database::Database};

/// Leases and the queue belong to running servers, and each database has its own record of migrations.
const LEFT_BEHIND: [&str; 4] = ["nodes", "connections", "seeks", "_sqlx_migrations"];
const ROWS_PER_INSERT: usize = 500;

/// Writes a consistent copy of a SQLite database into an empty file.
pub async fn into_file(db: &mut Db, file: &Path) -> Result<()> {
    let path = std::path::absolute(file)?;
    let name = path.to_str().with_context(|| format!("{} is not UTF-8", path.display()))?;
    sqlx::query("VACUUM INTO $1").bind(name).execute(db).await?;
    Ok(())
}

pub async fn check_integrity(db: &mut Db) -> Result<()> {
    let verdict: String = sqlx::query_scalar("PRAGMA integrity_check").fetch_one(db).await?;
    ensure!(verdict == "ok", "it is damaged");
    Ok(())
}

/// Copies everything in one transaction, and returns how many rows that was.
pub async fn into_postgres(source: &Database, target: &Database) -> Result<u64> {
    let mut source = source.readers.get().await?;
    let mut target = target.writer.get().await?;
    let mut target = target.begin().await?;
    sqlx::raw_sql("SET LOCAL idle_in_transaction_session_timeout = 0; DELETE FROM heartbeat")
        .execute(&mut *target)
        .await?;
    let players: i64 = sqlx::query_scalar("SELECT COUNT(*) FROM players").fetch_one(&mut *target).await?;
    ensure!(players == 0, "the PostgreSQL database has players already; it must be empty");
    let mut copied = 0;
    for table in lasting_tables(&mut source).await? {
        let copying = copy_table(&mut source, &mut target, &table);
        copied += copying.await.with_context(|| format!("copying {table}"))?;
    }
    sqlx::raw_sql("ANALYZE").execute(&mut *target).await?;
    target.commit().await?;
    Ok(copied)
}

/// In the order of their creation, which their references allow.
async fn lasting_tables(source: &mut Db) -> Result<Vec<String>> {
    const SQL: &str =
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid";
    let mut tables: Vec<String> = sqlx::query_scalar(SQL).fetch_all(source).await?;
    tables.retain(|table| !LEFT_BEHIND.contains(&table.as_str()));
    Ok(tables)
}

async fn copy_table(source: &mut Db, target: &mut Db, table: &str) -> Result<u64> {
    const COLUMNS: &str = "SELECT name, type FROM pragma_table_info($1) ORDER BY cid";
    let columns: Vec<(String, String)> = sqlx::query_as(COLUMNS).bind(table).fetch_all(&mut *source).await?;
    let names = columns.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ");
    let select = sqlx::query(AssertSqlSafe(format!("SELECT {names} FROM {table}")));
    let mut batches = select.fetch(source).try_chunks(ROWS_PER_INSERT);
    let mut copied = 0;
    while let Some(rows) = batches.try_next().await.map_err(|error| error.1)? {
        let values = placeholders(rows.len(), columns.len());
        let mut insert = sqlx::query(AssertSqlSafe(format!("INSERT INTO {table} ({names}) VALUES {values}")));
        for row in &rows {
            for (place, (_, kind)) in columns.iter().enumerate() {
                insert = match kind.as_str() {
                    "TEXT" => insert.bind(row.try_get::<Option<String>, _>(place)?),
                    _ => insert.bind(row.try_get::<Option<i64>, _>(place)?),
                };
            }
        }
        copied += insert.execute(&mut *target).await?.rows_affected();
    }
    Ok(copied)
}
