//! All SQL. Each query is written once, for SQLite and PostgreSQL alike.

mod connect;
pub mod games;
mod heartbeat;
pub mod invitations;
pub mod notify;
pub mod operations;
pub mod players;
pub mod presence;
pub mod results;
pub mod sessions;
mod writer;

use std::{
    ops::{Deref, DerefMut},
    str::FromStr,
    sync::Arc,
};

use anyhow::Context;
use rules::clock::{TimeControl, Timestamp};
use sqlx::{Any, AnyConnection, AnyPool, pool::PoolConnection};

pub use self::connect::Database;
use self::writer::Writer;
use super::{
    Result,
    events::{Event, Hub},
    time::Time,
};
use crate::api::Pool;

pub type Db = AnyConnection;
pub type PlayerId = i64;
pub type NodeId = i64;

pub struct Store {
    database: Database,
    writer: Writer,
    pub time: Time,
}

/// A write in progress. No other write, on any node, runs until it ends.
pub struct Tx {
    transaction: sqlx::Transaction<'static, Any>,
    pub now: Timestamp,
    pub node: NodeId,
    events: Vec<Event>,
}

impl Tx {
    /// The event goes out once the write is committed.
    pub fn emit(&mut self, event: Event) {
        self.events.push(event);
    }
}

impl Deref for Tx {
    type Target = Db;

    fn deref(&self) -> &Db {
        &self.transaction
    }
}

impl DerefMut for Tx {
    fn deref_mut(&mut self) -> &mut Db {
        &mut self.transaction
    }
}

impl Store {
    pub(super) async fn open(url: &str, time: Time, hub: Arc<Hub>) -> anyhow::Result<Store> {
        let database = Database::open(url).await?;
        let writer = Writer::start(&database, time.clone(), hub);
        Ok(Store { database, writer, time })
    }

    pub async fn read(&self) -> Result<PoolConnection<Any>> {
        Ok(self.readers().acquire().await?)
    }

    fn readers(&self) -> &AnyPool {
        &self.database.readers
    }

    /// The last connection to close folds SQLite's write-ahead log into the database's file.
    pub(super) async fn close(&self) {
        self.database.readers.close().await;
        self.database.writer.close().await;
    }

    pub async fn check(&self) -> Result<()> {
        sqlx::query("SELECT beat_at FROM heartbeat").fetch_one(self.readers()).await?;
        Ok(())
    }
}

/// `($1,$2),($3,$4)` for two rows of two.
fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row: usize| {
        (1..=columns).map(|column| format!("${}", row * columns + column)).collect::<Vec<_>>().join(",")
    };
    format!("({})", (0..rows).map(row).collect::<Vec<_>>().join("),("))
}

/// Repeats the first items up to a power of two, so that a few prepared statements serve every number of them.
fn padded<T>(items: &[T]) -> std::iter::Take<std::iter::Cycle<std::slice::Iter<'_, T>>> {
    items.iter().cycle().take(items.len().next_power_of_two())
}

/// Reads back a value that this program stored as text.
fn parsed<T: FromStr<Err: std::error::Error + Send + Sync + 'static>>(text: &str) -> Result<T> {
    Ok(text.parse().with_context(|| format!("the database holds \"{text}\""))?)
}

fn time_control(minutes: i64) -> Result<TimeControl> {
    Ok(TimeControl::try_from(minutes as u8).context("the database holds an unknown time")?)
}

fn pool(variant: &str, minutes: i64) -> Result<Pool> {
    Ok(Pool { variant: parsed(variant)?, minutes: time_control(minutes)? })
}
