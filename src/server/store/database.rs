//! Opens and migrates a database of either kind.

use anyhow::{Result, anyhow, bail, ensure};
use sqlx::{
    Connection,
    migrate::{MigrateError, Migrator},
};

use super::{
    Db,
    location::Location,
    notices,
    pool::Connections,
    sqlite_file::{self, Claim},
};

static MIGRATOR: Migrator = sqlx::migrate!();
const TOO_NEW: &str = "the database is from a newer release of zen2play; upgrade this program";
const READERS: usize = 4;

pub struct Database {
    pub(super) location: Location,
    pub(super) readers: Connections,
    pub(super) writer: Connections,
    /// The last heartbeat, if no other server was running when this one started.
    pub(super) idle_since: Option<i64>,
    pub(super) claim: Option<Claim>,
}

impl Database {
    pub async fn open(location: Location) -> Result<Database> {
        let claim = match &location {
            Location::File(path) => {
                tracing::info!(file = %path.display(), is_new = !path.exists(), "opening the database");
                sqlite_file::check_not_cut(path)?;
                Some(Claim::take(path)?)
            }
            Location::Postgres(_) => None,
        };
        let mut db = location.connect().await?;
        if claim.is_none() {
            check_encoding(&mut db).await?;
        }
        match MIGRATOR.run(&mut db).await {
            Err(MigrateError::VersionMissing(_)) => bail!(TOO_NEW),
            migrated => migrated.map_err(|error| anyhow!("cannot migrate the database: {error}"))?,
        }
        let was_idle = claim.is_some() || notices::nobody_listens(&mut db).await?;
        let last_beat: Option<i64> =
            sqlx::query_scalar("SELECT beat_at FROM heartbeat").fetch_one(&mut db).await?;
        db.close().await?;

        Ok(Database {
            readers: Connections::new(&location, READERS)?,
            writer: Connections::new(&location, 1)?,
            location,
            idle_since: last_beat.filter(|_| was_idle),
            claim,
        })
    }
}

/// Names may be in any script. `SQL_ASCII` keeps whatever bytes it is given.
async fn check_encoding(db: &mut Db) -> Result<()> {
    let encoding: String =
        sqlx::query_scalar("SELECT current_setting('server_encoding')").fetch_one(db).await?;
    ensure!(
        ["UTF8", "SQL_ASCII"].contains(&encoding.as_str()),
        "the database's encoding is {encoding}, which cannot hold every name; create it with ENCODING 'UTF8'"
    );
    Ok(())
}

/// Neither creates nor migrates anything, and may be used beside a running server.
pub async fn connect_to_existing(location: &Location) -> Result<Db> {
    if let Location::File(path) = location {
        ensure!(path.exists(), "there is no file {}", path.display());
    }
    let mut db = location.connect().await?;
    let newest = sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations").fetch_one(&mut db).await;
    let newest = newest.map_err(|_| anyhow!("it is not a zen2play database"))?;
    ensure!(MIGRATOR.version_exists(newest), TOO_NEW);
    Ok(db)
}
