//! The server. The database is the truth: no game lives only in memory, so any process serves any game.
//!
//! Its modules stand on floors, and each imports only from those below. `tests/floors.rs` lists them.

pub mod cli;
pub mod commands;
mod events;
mod failure;
pub mod http;
pub mod identity;
mod metrics;
pub mod node;
mod operations;
mod random;
mod store;
mod sweeper;
pub mod time;
