//! Play time stands still whenever the server cannot take a move. Stored clocks run on it, so that
//! pausing all of them changes one value.

use std::time::Duration;

use rules::clock::{Clock, Timestamp};

/// For pages to reconnect or send again in, before their clocks run.
pub const GRACE: Duration = Duration::from_secs(5);

/// A stretch of the server's time that nobody is charged for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stall {
    pub since: Timestamp,
    pub until: Timestamp,
}

impl Stall {
    pub fn with_grace(since: Timestamp, now: Timestamp) -> Stall {
        Stall { since, until: now + GRACE }
    }

    /// Covers both, and whatever lies between them.
    pub fn joined(self, other: Option<Stall>) -> Stall {
        let other = other.unwrap_or(self);
        Stall { since: self.since.min(other.since), until: self.until.max(other.until) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayTime {
    /// The play time of the latest pause.
    pub paused_at: Timestamp,
    /// The server's time at the end of that pause.
    pub resumes_at: Timestamp,
}

impl PlayTime {
    /// The play time at a time of the server's.
    pub fn at(self, time: Timestamp) -> Timestamp {
        self.paused_at + time.since(self.resumes_at)
    }

    #[must_use]
    pub fn without(self, stall: Stall, now: Timestamp) -> PlayTime {
        // No pause reaches further ahead than the grace, unless the system's clock was set back since.
        let earlier_end = self.resumes_at.min(now + GRACE);
        PlayTime { paused_at: self.at(stall.since), resumes_at: stall.until.max(earlier_end) }
    }

    /// A stored clock in the server's time.
    pub fn show(self, stored: Clock) -> Clock {
        let Some(since) = stored.running_since else { return stored };
        stored.paused(self.paused_at).resumed(self.resumes_at + since.since(self.paused_at))
    }

    /// A clock of the server's time as it is stored.
    pub fn store(self, shown: Clock) -> Clock {
        Clock { running_since: shown.running_since.map(|since| self.at(since)), ..shown }
    }
}

#[cfg(test)]
mod tests {
    use rules::clock::TimeControl;

    use super::*;

    fn stall(since: i64, until: i64) -> Stall {
        Stall { since: Timestamp(since), until: Timestamp(until) }
    }

    #[test]
    fn a_stall_is_taken_out_once_however_many_report_it() {
        let stored = Clock::new(TimeControl::default()).resumed(Timestamp(1000));
        let mut play_time = PlayTime::default();
        for reported in [stall(3000, 3400), stall(3100, 3300), stall(3000, 3400), stall(5000, 5030)] {
            play_time = play_time.without(reported, reported.until);
        }
        let shown = play_time.show(stored);
        assert_eq!(shown.spent(Timestamp(6000)), Duration::from_millis(5000 - 400 - 30));
        assert_eq!(play_time.show(play_time.store(shown)), shown);
    }
}
