use std::{
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
    time::{Duration, SystemTime},
};

use rules::clock::Timestamp;

#[derive(Clone, Default)]
pub struct Time {
    /// Milliseconds to add to the system's clock or, if `manual`, to nothing.
    offset: Arc<AtomicI64>,
    manual: bool,
}

fn system_millis() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as i64
}

impl Time {
    /// Stands still until it is moved.
    pub fn manual() -> Time {
        Time { offset: Arc::new(system_millis().into()), manual: true }
    }

    pub fn now(&self) -> Timestamp {
        Timestamp(self.offset.load(Ordering::Relaxed) + if self.manual { 0 } else { system_millis() })
    }

    pub fn set(&self, now: Timestamp) {
        self.offset.fetch_add(now.0 - self.now().0, Ordering::Relaxed);
    }

    pub fn advance(&self, by: Duration) {
        self.offset.fetch_add(by.as_millis() as i64, Ordering::Relaxed);
    }

    pub(in crate::server) fn follow(&self, source: Timestamp) {
        if !self.manual {
            self.set(source);
        }
    }
}
