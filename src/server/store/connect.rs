//! Opens and migrates a database of either kind.

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    os::unix::fs::OpenOptionsExt,
    path::Path,
    time::Duration,
};

use anyhow::{Context, Result, bail};
use sqlx::{
    AnyConnection, AnyPool, Connection, any::AnyPoolOptions, migrate::MigrateError,
    sqlite::SqliteConnectOptions,
};

const READERS: u32 = 8;
const PATIENCE: Duration = Duration::from_secs(3);

const SQLITE_SETTINGS: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA cache_size = -16000";
/// A node that hangs while it holds the write lock must not stop the others for long.
const POSTGRES_SETTINGS: &str = "SET idle_in_transaction_session_timeout = '5s'; SET synchronous_commit = on";

pub struct Database {
    pub(super) readers: AnyPool,
    pub(super) writer: AnyPool,
    /// Only PostgreSQL is shared between processes.
    pub(super) shared_url: Option<String>,
    /// Keeps a second server off a SQLite file.
    _lock: Option<File>,
}

impl Database {
    pub async fn open(url: &str) -> Result<Database> {
        sqlx::any::install_default_drivers();
        let (url, lock) = match url.split_once(':') {
            Some(("postgres" | "postgresql", _)) => (url.to_owned(), None),
            Some(("sqlite", _)) => {
                let options: SqliteConnectOptions = url.parse().context("the SQLite URL is malformed")?;
                if url.contains(":memory:") || url.contains("mode=memory") {
                    bail!("games must outlast the server, so SQLite needs a file");
                }
                let path = std::path::absolute(options.get_filename())?;
                let lock = claim_file(&path).with_context(|| format!("cannot open {}", path.display()))?;
                (sqlx::ConnectOptions::to_url_lossy(&options.filename(path)).to_string(), Some(lock))
            }
            _ => bail!("a database URL begins with sqlite: or postgres://"),
        };

        // A pool would retry quietly, where a single connection says what is wrong.
        let connecting = tokio::time::timeout(2 * PATIENCE, AnyConnection::connect(&url));
        let mut connection = connecting
            .await
            .map_err(anyhow::Error::from)
            .and_then(|it| Ok(it?))
            .context("cannot reach the database")?;
        match sqlx::migrate!().run(&mut connection).await {
            Err(MigrateError::VersionMissing(_)) => {
                bail!("the database is from a newer release of zen2play; upgrade this program")
            }
            migrated => migrated.context("cannot migrate the database")?,
        }
        connection.close().await?;

        let settings = if lock.is_some() { SQLITE_SETTINGS } else { POSTGRES_SETTINGS };
        let pool = |size| {
            let options = AnyPoolOptions::new()
                .max_connections(size)
                .acquire_timeout(PATIENCE)
                .test_before_acquire(false);
            options
                .after_connect(move |db, _| {
                    Box::pin(async move { sqlx::raw_sql(settings).execute(db).await.map(drop) })
                })
                .connect(&url)
        };
        let (writer, readers) = (pool(1).await?, pool(READERS).await?);
        Ok(Database { readers, writer, shared_url: lock.is_none().then(|| url.clone()), _lock: lock })
    }
}

/// Creates the file, readable by its owner alone since it holds password hashes, and locks it.
fn claim_file(path: &Path) -> Result<File> {
    fs::create_dir_all(path.parent().context("the path names no file")?)?;
    let create = |path: &Path| OpenOptions::new().create(true).append(true).mode(0o600).open(path);
    let lock = create(&path.with_added_extension("lock"))?;
    match lock.try_lock() {
        Err(TryLockError::WouldBlock) => {
            bail!("another zen2play is using it; several servers need PostgreSQL")
        }
        locked => locked?,
    }
    create(path)?;
    Ok(lock)
}
