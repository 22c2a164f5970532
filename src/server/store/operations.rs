//! What an operator does to a database from outside the server.

use std::{
    fs::{self, OpenOptions},
    os::unix::fs::OpenOptionsExt,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use futures_util::TryStreamExt;
use sqlx::{AssertSqlSafe, Connection, Row, any::AnyRow};

use super::{
    Database, Db,
    connect::{Address, claim_file},
    placeholders,
    players::{self, StoredAccount},
};
use crate::{
    api::NewAccount,
    server::{
        accounts::{names::Name, sessions},
        time::Time,
    },
};

/// In an order that their references allow. Leases and the queue belong to running servers, and stay behind.
const LASTING_TABLES: [&str; 9] = [
    "players",
    "closed_accounts",
    "sessions",
    "games",
    "seats",
    "results",
    "standings",
    "invitations",
    "heartbeat",
];
const ROWS_PER_INSERT: usize = 500;

/// Safe while a server runs, and changes nothing in the database.
pub async fn back_up(url: &str, file: &Path) -> Result<()> {
    let address = Address::parse(url)?;
    ensure!(address.file.is_some(), "this command is for SQLite; back PostgreSQL up with pg_dump");
    let mut db = address.connect_to_existing().await?;
    // Written under another name, so that a backup that fails is never taken for a whole one.
    ensure!(!file.exists(), "{} exists already", file.display());
    let unfinished = file.with_added_extension("part");
    let created = OpenOptions::new().write(true).create(true).truncate(true).mode(0o600).open(&unfinished);
    let created = created.with_context(|| format!("cannot write {}", file.display()))?;
    sqlx::query("VACUUM INTO $1")
        .bind(std::path::absolute(&unfinished)?.to_string_lossy().into_owned())
        .execute(&mut db)
        .await?;
    created.sync_all()?;
    Ok(fs::rename(unfinished, file)?)
}

/// Returns where the database that was replaced has been kept, if there was one.
pub async fn restore(url: &str, backup: &Path) -> Result<Option<PathBuf>> {
    let path = Address::parse(url)?
        .file
        .context("this command is for SQLite; restore PostgreSQL with pg_restore")?;
    let checking = async {
        let mut db = Address::of_file(backup)?.connect_to_existing().await?;
        let verdict: String = sqlx::query_scalar("PRAGMA integrity_check").fetch_one(&mut db).await?;
        ensure!(verdict == "ok", "it is damaged");
        anyhow::Ok(db)
    };
    let mut source = checking.await.with_context(|| format!("{} cannot be restored", backup.display()))?;

    let _lock = claim_file(&path)?;
    let incoming = path.with_added_extension("part");
    OpenOptions::new().write(true).create(true).truncate(true).mode(0o600).open(&incoming)?;
    sqlx::query("VACUUM INTO $1").bind(incoming.to_string_lossy().into_owned()).execute(&mut source).await?;
    source.close().await?;
    fs::File::open(&incoming)?.sync_all()?;

    let kept = (path.metadata()?.len() > 0)
        .then(|| path.with_added_extension(format!("replaced-{}", Time::default().now().0)));
    // The write-ahead log belongs to the old file, and would damage the new one.
    for suffix in ["", "-wal", "-shm"] {
        let named = |path: &Path| PathBuf::from(format!("{}{suffix}", path.display()));
        if let Some(kept) = kept.as_ref().filter(|_| named(&path).exists()) {
            fs::rename(named(&path), named(kept))?;
        }
    }
    fs::rename(incoming, path)?;
    Ok(kept)
}

/// Copies everything in one transaction, and returns how many rows that was. The source stays as it is.
pub async fn move_to_postgres(from: &str, to: &str) -> Result<u64> {
    let addresses = (Address::parse(from)?, Address::parse(to)?);
    ensure!(
        addresses.0.file.is_some() && addresses.1.file.is_none(),
        "this command moves SQLite to PostgreSQL"
    );
    addresses.0.connect_to_existing().await?.close().await?;
    let (source, target) = (Database::open(from).await?, Database::open(to).await?);
    let (mut source, mut target) = (source.readers.acquire().await?, target.writer.begin().await?);
    sqlx::raw_sql("SET LOCAL idle_in_transaction_session_timeout = 0; DELETE FROM heartbeat")
        .execute(&mut *target)
        .await?;
    let players: i64 = sqlx::query_scalar("SELECT COUNT(*) FROM players").fetch_one(&mut *target).await?;
    ensure!(players == 0, "the PostgreSQL database has players already; it must be empty");
    let mut copied = 0;
    for table in LASTING_TABLES {
        copied +=
            copy_table(&mut source, &mut target, table).await.with_context(|| format!("copying {table}"))?;
    }
    sqlx::raw_sql("ANALYZE").execute(&mut *target).await?;
    target.commit().await?;
    Ok(copied)
}

async fn copy_table(source: &mut Db, target: &mut Db, table: &'static str) -> Result<u64> {
    const COLUMNS: &str = "SELECT name, type FROM pragma_table_info($1) ORDER BY cid";
    let columns: Vec<(String, String)> = sqlx::query_as(COLUMNS).bind(table).fetch_all(&mut *source).await?;
    let names = columns.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ");
    let mut batches = sqlx::query(AssertSqlSafe(format!("SELECT {names} FROM {table}")))
        .fetch(source)
        .try_chunks(ROWS_PER_INSERT);
    let mut copied = 0;
    while let Some(rows) = batches.try_next().await.map_err(|error| error.1)? {
        let values = placeholders(rows.len(), columns.len());
        let mut insert = sqlx::query(AssertSqlSafe(format!("INSERT INTO {table} ({names}) VALUES {values}")));
        for (row, (place, (_, kind))) in
            rows.iter().flat_map(|row: &AnyRow| columns.iter().enumerate().map(move |column| (row, column)))
        {
            insert = match kind.as_str() {
                "TEXT" => insert.bind(row.try_get::<Option<String>, _>(place)?),
                _ => insert.bind(row.try_get::<Option<i64>, _>(place)?),
            };
        }
        copied += insert.execute(&mut *target).await?.rows_affected();
    }
    Ok(copied)
}

async fn open_account(url: &str, name: &str) -> Result<(Db, Name, StoredAccount)> {
    let mut db = Address::parse(url)?.connect_to_existing().await?;
    let Ok(parsed) = Name::parse(name) else { bail!("\"{name}\" is not a username") };
    let account = players::account(&mut db, &parsed)
        .await?
        .with_context(|| format!("there is no account \"{name}\""))?;
    Ok((db, parsed, account))
}

/// Leaves the closing to a server's next sweep, which can also tell the open pages. Returns the name as it was shown.
pub async fn close_account(url: &str, name: &str) -> Result<String> {
    let (mut db, name, account) = open_account(url, name).await?;
    const SQL: &str =
        "INSERT INTO closed_accounts (name_key, waiting_player) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    sqlx::query(SQL).bind(&name.key).bind(account.id).execute(&mut db).await?;
    db.close().await?;
    Ok(account.name)
}

pub async fn renew_recovery_code(url: &str, name: &str) -> Result<NewAccount> {
    let (mut db, _, account) = open_account(url, name).await?;
    let recovery_code = sessions::new_recovery_code();
    players::set_recovery_hash(&mut db, account.id, &sessions::recovery_hash(&recovery_code)).await?;
    db.close().await?;
    Ok(NewAccount { name: account.name, recovery_code })
}
