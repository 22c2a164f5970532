//! Opens and migrates a database of either kind.

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    os::unix::fs::OpenOptionsExt,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use sqlx::{
    AnyConnection, AnyPool, ConnectOptions, Connection,
    any::AnyPoolOptions,
    migrate::{MigrateError, Migrator},
    sqlite::SqliteConnectOptions,
};

use super::notify;

static MIGRATOR: Migrator = sqlx::migrate!();
const TOO_NEW: &str = "the database is from a newer release of zen2play; upgrade this program";

const READERS: u32 = 4;
const PATIENCE: Duration = Duration::from_secs(3);

const SQLITE_SETTINGS: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA cache_size = -16000";
/// A node that hangs while it holds the write lock must not stop the others for long.
const POSTGRES_SETTINGS: &str = "SET idle_in_transaction_session_timeout = '5s'; SET synchronous_commit = on";

pub(super) struct Address {
    url: String,
    /// `None` for PostgreSQL.
    pub file: Option<PathBuf>,
}

impl Address {
    pub fn parse(url: &str) -> Result<Address> {
        match url.split_once(':') {
            Some(("postgres" | "postgresql", _)) => Ok(Address { url: url.to_owned(), file: None }),
            Some(("sqlite", _)) => {
                ensure!(
                    !url.contains(":memory:") && !url.contains("mode=memory"),
                    "games must outlast the server, so SQLite needs a file"
                );
                Address::of_file(
                    url.parse::<SqliteConnectOptions>()
                        .context("the SQLite URL is malformed")?
                        .get_filename(),
                )
            }
            _ => bail!("a database URL begins with sqlite: or postgres://"),
        }
    }

    pub fn of_file(path: &Path) -> Result<Address> {
        let path = std::path::absolute(path)?;
        Ok(Address {
            url: SqliteConnectOptions::new().filename(&path).to_url_lossy().to_string(),
            file: Some(path),
        })
    }

    /// A pool would retry quietly, where a single connection says what is wrong.
    async fn connect(&self) -> Result<AnyConnection> {
        sqlx::any::install_default_drivers();
        let connecting = tokio::time::timeout(2 * PATIENCE, AnyConnection::connect(&self.url));
        let connected =
            connecting.await.map_err(|_| anyhow!("cannot reach the database: it does not answer"))?;
        connected.map_err(|error| anyhow!("cannot reach the database: {error}"))
    }

    /// Neither creates nor migrates anything.
    pub async fn connect_to_existing(&self) -> Result<AnyConnection> {
        if let Some(file) = &self.file {
            ensure!(file.exists(), "there is no file {}", file.display());
        }
        let mut db = self.connect().await?;
        let newest = sqlx::query_scalar::<_, i64>("SELECT MAX(version) FROM _sqlx_migrations")
            .fetch_one(&mut db)
            .await;
        ensure!(
            MIGRATOR.version_exists(newest.map_err(|_| anyhow!("it is not a zen2play database"))?),
            TOO_NEW
        );
        Ok(db)
    }
}

pub struct Database {
    pub(super) readers: AnyPool,
    pub(super) writer: AnyPool,
    /// Only PostgreSQL is shared between processes.
    pub(super) shared_url: Option<String>,
    /// The last heartbeat, if no other server was running when this one started.
    pub(super) idle_since: Option<i64>,
    /// Keeps a second server off a SQLite file.
    _lock: Option<File>,
}

impl Database {
    pub async fn open(url: &str) -> Result<Database> {
        let address = Address::parse(url)?;
        if let Some(file) = &address.file {
            tracing::info!(file = %file.display(), is_new = !file.exists(), "opening the database");
        }
        let lock = address.file.as_deref().map(claim_file).transpose()?;
        let mut connection = address.connect().await?;
        match MIGRATOR.run(&mut connection).await {
            Err(MigrateError::VersionMissing(_)) => bail!(TOO_NEW),
            migrated => migrated.map_err(|error| anyhow!("cannot migrate the database: {error}"))?,
        }
        let was_idle = lock.is_some() || notify::nobody_listens(&mut connection).await?;
        let last_beat: Option<i64> =
            sqlx::query_scalar("SELECT beat_at FROM heartbeat").fetch_one(&mut connection).await?;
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
                .connect(&address.url)
        };
        let (writer, readers) = (pool(1).await?, pool(READERS).await?);
        Ok(Database {
            readers,
            writer,
            shared_url: lock.is_none().then(|| address.url.clone()),
            idle_since: last_beat.filter(|_| was_idle),
            _lock: lock,
        })
    }
}

/// Locks the file, and creates it readable by its owner alone, since it holds password hashes.
pub(super) fn claim_file(path: &Path) -> Result<File> {
    let claim = || {
        fs::create_dir_all(path.parent().context("the path names no file")?)?;
        let create = |path: &Path| OpenOptions::new().create(true).append(true).mode(0o600).open(path);
        let lock = create(&path.with_added_extension("lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => bail!("a running zen2play is using it"),
            locked => locked?,
        }
        create(path)?;
        Ok(lock)
    };
    claim().with_context(|| format!("cannot open {}", path.display()))
}
