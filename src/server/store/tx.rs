use std::ops::{Deref, DerefMut};

use rules::clock::Timestamp;

use super::{Db, NodeId, pool::Lent};
use crate::server::{events::Event, time::PlayTime};

/// A write in progress. No other write, on any node, runs until it ends.
pub struct Tx {
    pub(super) connection: Lent,
    pub now: Timestamp,
    /// No move that arrived before this is still waiting here, so a deadline up to it has been missed.
    pub judged_at: Timestamp,
    pub node: NodeId,
    pub(super) play_time: PlayTime,
    pub(super) outages: i64,
    pub(super) events: Vec<Event>,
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
        &self.connection
    }
}

impl DerefMut for Tx {
    fn deref_mut(&mut self) -> &mut Db {
        &mut self.connection
    }
}
