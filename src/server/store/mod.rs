//! All SQL, and no rule of the game or the site. Each query is written once, for SQLite and PostgreSQL.

pub mod closures;
mod columns;
pub mod copy;
mod database;
pub mod devices;
pub mod erasures;
pub mod games;
pub mod guesses;
mod handle;
pub mod heartbeat;
pub mod invitations;
mod location;
mod notices;
pub mod players;
mod pool;
pub mod presence;
pub mod progress;
pub mod results;
pub mod sessions;
pub mod sqlite_file;
mod tx;
mod writer;

pub use self::{
    database::{Database, connect_to_existing},
    handle::Store,
    location::Location,
    tx::Tx,
};
pub use super::events::PlayerId;

pub type Db = sqlx::AnyConnection;
pub type NodeId = i64;
