//! Where a database is, and how to reach it.

use std::{
    env,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::{
    Connection,
    postgres::{PgConnectOptions, PgSslMode},
    sqlite::SqliteConnectOptions,
};
use url::Url;

use super::{Db, sqlite_file};

/// A database that answers no sooner is treated as gone.
pub(super) const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub enum Location {
    /// SQLite's, by an absolute path.
    File(PathBuf),
    Postgres(String),
}

impl Location {
    pub fn parse(url: &str) -> Result<Location> {
        match url.split_once(':') {
            Some(("postgres" | "postgresql", _)) => Ok(Location::Postgres(checking_certificates(url)?)),
            Some(("sqlite", typed)) => Location::of_file(&sqlite_path(url, typed)?),
            _ => bail!("a database URL begins with sqlite: or postgres://"),
        }
    }

    pub fn of_file(path: &Path) -> Result<Location> {
        Ok(Location::File(std::path::absolute(path)?))
    }

    /// The URL that [`Location::parse`] reads back as this file, whatever its name holds.
    pub fn url_of_file(path: &Path) -> String {
        format!("sqlite:{}", percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC))
    }

    pub(super) async fn connect(&self) -> Result<Db> {
        let url = match self {
            Location::File(path) => {
                sqlite_file::check_not_cut(path)?;
                Location::url_of_file(path)
            }
            Location::Postgres(url) => url.clone(),
        };
        sqlx::any::install_default_drivers();
        let connecting = tokio::time::timeout(PATIENCE, Db::connect(&url));
        let connected =
            connecting.await.map_err(|_| anyhow!("cannot reach the database: it does not answer"))?;
        connected.map_err(|error| anyhow!("cannot reach the database: {error}"))
    }
}

fn sqlite_path(url: &str, typed: &str) -> Result<PathBuf> {
    let is_in_memory = url.contains(":memory:") || url.contains("mode=memory");
    ensure!(!is_in_memory, "games must outlast the server, so SQLite needs a file");
    let options: SqliteConnectOptions = url.parse().context("the SQLite URL is malformed")?;
    let path = options.get_filename();
    let literal = Path::new(typed.trim_start_matches("//"));
    ensure!(
        literal == path || !literal.exists(),
        "this URL names {}, and not the file {}; write % as %25 and ? as %3F",
        path.display(),
        literal.display()
    );
    Ok(path.to_owned())
}

/// As psql does, and sqlx does not: with a root certificate, `require` checks the server's against it.
fn checking_certificates(text: &str) -> Result<String> {
    const MALFORMED: &str = "the PostgreSQL URL is malformed";
    let options: PgConnectOptions = text.parse().context(MALFORMED)?;
    let mut url = Url::parse(text).context(MALFORMED)?;
    let names_root = |key: &str| ["sslrootcert", "ssl-root-cert", "ssl-ca"].contains(&key);
    let has_root =
        url.query_pairs().any(|(key, _)| names_root(&key)) || env::var_os("PGSSLROOTCERT").is_some();
    if has_root && matches!(options.get_ssl_mode(), PgSslMode::Require) {
        url.query_pairs_mut().append_pair("sslmode", "verify-ca");
    }
    Ok(url.into())
}
