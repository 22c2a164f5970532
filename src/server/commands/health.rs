//! Whether this node can take moves. Asking costs the database nothing.

use std::{sync::Mutex, time::Duration};

use rules::clock::Timestamp;

/// Sweeps come every second.
const LONGEST_SWEEP: Duration = Duration::from_secs(3);
/// A node that a balancer has dropped gets no move with which to prove itself, so a refusal lapses.
const REFUSAL_COUNTS_FOR: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Default)]
struct Latest {
    sweep: Option<Timestamp>,
    refused_move: Option<Timestamp>,
}

#[derive(Default)]
pub struct Health(Mutex<Latest>);

impl Health {
    fn latest(&self) -> std::sync::MutexGuard<'_, Latest> {
        self.0.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    pub fn swept(&self, now: Timestamp) {
        self.latest().sweep = Some(now);
    }

    pub fn sweep_failed(&self) {
        self.latest().sweep = None;
    }

    pub fn move_stored(&self) {
        self.latest().refused_move = None;
    }

    pub fn move_refused(&self, now: Timestamp) {
        self.latest().refused_move = Some(now);
    }

    pub fn is_good(&self, now: Timestamp) -> bool {
        let is_within = |time: Option<Timestamp>, limit: Duration| {
            time.is_some_and(|time| (now - limit..=now + limit).contains(&time))
        };
        let Latest { sweep, refused_move } = *self.latest();
        is_within(sweep, LONGEST_SWEEP) && !is_within(refused_move, REFUSAL_COUNTS_FOR)
    }
}
