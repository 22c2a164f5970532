//! What this process knows of its own slowness, until a write puts it on record.

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use rules::clock::Timestamp;

use super::{play_time::Stall, source::Time};

/// A commit or a tick that is later than this is a stall. A waiting move is credited exactly, apart from it.
const NOTICEABLE: Duration = Duration::from_millis(50);
const TICK: Duration = Duration::from_millis(20);

#[derive(Default)]
struct State {
    unrecorded: Option<Stall>,
    /// When each move that is under way arrived, and a number to tell it from others.
    waiting: BTreeSet<(Timestamp, u64)>,
    arrivals: u64,
    next_tick: Option<Timestamp>,
}

impl State {
    fn note(&mut self, stall: Stall) {
        self.unrecorded = Some(stall.joined(self.unrecorded));
    }

    fn note_if_late(&mut self, due: Timestamp, now: Timestamp) {
        if now.since(due) > NOTICEABLE {
            self.note(Stall { since: due, until: now });
        }
    }

    fn tick(&mut self, now: Timestamp) {
        if let Some(due) = self.next_tick.replace(now + TICK) {
            self.note_if_late(due, now);
        }
    }
}

#[derive(Clone)]
pub struct Stalls {
    time: Time,
    state: Arc<Mutex<State>>,
}

impl Stalls {
    pub fn new(time: Time) -> Stalls {
        Stalls { time, state: Arc::default() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn note(&self, stall: Stall) {
        self.state().note(stall);
    }

    /// For work that should have been done at once.
    pub fn note_if_slow(&self, began: Timestamp) {
        self.state().note_if_late(began, self.time.now());
    }

    /// Whoever fails to record it must note it again.
    pub fn take(&self) -> Option<Stall> {
        let mut state = self.state();
        // After a freeze, a write may come before the watch does.
        if state.next_tick.is_some() {
            state.tick(self.time.now());
        }
        state.unrecorded.take()
    }

    /// A move that reaches a frozen process is not seen to arrive, so the freeze itself must be noticed.
    pub async fn watch(&self) {
        loop {
            self.state().tick(self.time.now());
            tokio::time::sleep(TICK).await;
        }
    }

    /// The move counts as waiting until the result is dropped.
    pub fn move_arrived(&self) -> WaitingMove {
        let mut state = self.state();
        state.arrivals += 1;
        let arrived_at = self.time.now();
        let number = state.arrivals;
        state.waiting.insert((arrived_at, number));
        WaitingMove { stalls: self.clone(), arrived_at, number }
    }

    pub fn earliest_waiting_move(&self) -> Option<Timestamp> {
        self.state().waiting.first().map(|&(arrived_at, _)| arrived_at)
    }
}

pub struct WaitingMove {
    stalls: Stalls,
    pub arrived_at: Timestamp,
    number: u64,
}

impl WaitingMove {
    /// For the server's own reasons. The player may send it again to any node, so every clock waits.
    pub fn refuse(self) {
        self.stalls.note(Stall::with_grace(self.arrived_at, self.stalls.time.now()));
    }
}

impl Drop for WaitingMove {
    fn drop(&mut self) {
        self.stalls.state().waiting.remove(&(self.arrived_at, self.number));
    }
}
