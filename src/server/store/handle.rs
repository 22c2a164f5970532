use std::sync::Arc;

use anyhow::Context;
use futures_util::future::BoxFuture;

use super::{
    Db, database::Database, erasures, location::Location, notices::Listener, tx::Tx, writer::Writer,
};
use crate::server::{
    events::Hub,
    failure::Result,
    time::{Stalls, Time},
};

/// A running server's database.
pub struct Store {
    database: Database,
    writer: Writer,
    pub time: Time,
    pub stalls: Stalls,
}

impl Store {
    pub async fn open(location: Location, time: Time, hub: Arc<Hub>) -> anyhow::Result<Store> {
        let database = Database::open(location).await?;
        let stalls = Stalls::new(time.clone());
        let writer = Writer::start(&database, time.clone(), stalls.clone(), hub);
        Ok(Store { database, writer, time, stalls })
    }

    pub async fn read<T>(&self, query: impl AsyncFnOnce(&mut Db) -> Result<T>) -> Result<T> {
        self.database.readers.with(query).await
    }

    /// Runs the command atomically, and answers only once it is durable.
    pub async fn write<F, T>(&self, command: F) -> Result<T>
    where
        F: for<'a> FnOnce(&'a mut Tx) -> BoxFuture<'a, Result<T>> + Clone + Send + 'static,
        T: Send + 'static,
    {
        self.writer.run(command).await
    }

    /// `None` for a database that no other process shares.
    pub async fn listen(&self) -> Result<Option<Listener>> {
        match &self.database.location {
            Location::Postgres(url) => Ok(Some(Listener::start(url, self.writer.node).await?)),
            Location::File(_) => Ok(None),
        }
    }

    /// The last connection to close folds SQLite's write-ahead log into the database's file.
    pub async fn close(&self) -> Result<()> {
        self.database.readers.close().await;
        let scrubbed = match self.database.location {
            Location::File(_) => erasures::scrub_file(&mut *self.database.writer.get().await?).await,
            Location::Postgres(_) => Ok(()),
        };
        self.database.writer.close().await;
        if let Some(claim) = &self.database.claim {
            claim.release().context("the database stays locked")?;
        }
        scrubbed
    }
}
