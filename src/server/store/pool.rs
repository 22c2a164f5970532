//! Connections that are given up when they go silent. sqlx's own pool pings a released connection
//! with no time limit, so one that a failover has cut off would keep its slot for minutes.

use anyhow::anyhow;
use deadpool::managed::{self, Metrics, Object, RecycleResult};
use sqlx::Connection;
use tokio::time::timeout;

use super::{
    Db,
    location::{Location, PATIENCE},
};
use crate::server::failure::{Failure, Result};

const SQLITE_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    PRAGMA secure_delete = ON; PRAGMA cache_size = -16000";
/// A node that hangs while it holds the write lock must not stop the others for long, and a query
/// that was given up must not go on waiting for a lock.
const POSTGRES_SETTINGS: &str =
    "SET idle_in_transaction_session_timeout = '5s'; SET lock_timeout = '6s'; SET synchronous_commit = on";

pub struct Opener(Location);

impl managed::Manager for Opener {
    type Type = Db;
    type Error = anyhow::Error;

    async fn create(&self) -> anyhow::Result<Db> {
        let settings = match self.0 {
            Location::File(_) => SQLITE_SETTINGS,
            Location::Postgres(_) => POSTGRES_SETTINGS,
        };
        let mut db = self.0.connect().await?;
        sqlx::raw_sql(settings).execute(&mut db).await?;
        Ok(db)
    }

    async fn recycle(&self, _: &mut Db, _: &Metrics) -> RecycleResult<anyhow::Error> {
        Ok(())
    }
}

pub type Lent = Object<Opener>;

/// Closes the connection without a word to the database, which may not be listening.
pub fn discard(connection: Lent) {
    drop(Object::take(connection));
}

pub async fn in_time<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    timeout(PATIENCE, work)
        .await
        .unwrap_or_else(|_| Err(anyhow!("the database did not answer in time").into()))
}

#[derive(Clone)]
pub struct Connections(managed::Pool<Opener>);

impl Connections {
    pub fn new(location: &Location, most: usize) -> anyhow::Result<Connections> {
        Ok(Connections(managed::Pool::builder(Opener(location.clone())).max_size(most).build()?))
    }

    pub async fn get(&self) -> Result<Lent> {
        in_time(async { Ok(self.0.get().await.map_err(|error| anyhow!("{error}"))?) }).await
    }

    pub async fn with<T>(&self, query: impl AsyncFnOnce(&mut Db) -> Result<T>) -> Result<T> {
        let mut connection = self.get().await?;
        let answer = in_time(query(&mut connection)).await;
        if let Err(Failure::Internal(_)) = answer {
            discard(connection);
            self.discard_idle();
        }
        answer
    }

    /// What has cut one connection off has most likely cut off the others.
    pub fn discard_idle(&self) {
        self.0.retain(|_, _| false);
    }

    /// Waits for those that are lent out.
    pub async fn close(&self) {
        let closing = async {
            while self.0.status().size > 0 {
                Object::take(self.get().await?).close().await?;
            }
            Ok(())
        };
        // What does not close in time goes with the process.
        _ = in_time(closing).await;
        self.0.close();
    }
}
