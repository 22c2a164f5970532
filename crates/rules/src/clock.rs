//! The game clock: a pure value that is told the time.

use std::{
    ops::{Add, Sub},
    time::Duration,
};

use crate::{BySide, Outcome, Reason, Side};

/// No single move may take longer.
pub const MOVE_ALLOWANCE: Duration = Duration::from_secs(120);
/// Missing this on a side's first move abandons the game.
pub const FIRST_MOVE_ALLOWANCE: Duration = Duration::from_secs(60);

/// Milliseconds since an origin that the caller chooses and keeps to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Timestamp(pub i64);

impl Add<Duration> for Timestamp {
    type Output = Timestamp;

    fn add(self, duration: Duration) -> Timestamp {
        Timestamp(self.0.saturating_add(duration.as_millis() as i64))
    }
}

impl Sub<Duration> for Timestamp {
    type Output = Timestamp;

    fn sub(self, duration: Duration) -> Timestamp {
        Timestamp(self.0.saturating_sub(duration.as_millis() as i64))
    }
}

impl Timestamp {
    /// Zero if `earlier` is in fact later.
    pub fn since(self, earlier: Timestamp) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).max(0) as u64)
    }
}

/// The minutes that each side starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(try_from = "u8"))]
pub struct TimeControl(u8);

impl TimeControl {
    pub const ALL: [TimeControl; 4] = [TimeControl(10), TimeControl(15), TimeControl(30), TimeControl(60)];

    pub fn minutes(self) -> u8 {
        self.0
    }

    pub fn duration(self) -> Duration {
        Duration::from_secs(u64::from(self.0) * 60)
    }
}

impl Default for TimeControl {
    fn default() -> TimeControl {
        TimeControl(15)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a game has 10, 15, 30 or 60 minutes a side")]
pub struct UnknownTimeControl;

impl TryFrom<u8> for TimeControl {
    type Error = UnknownTimeControl;

    fn try_from(minutes: u8) -> Result<TimeControl, UnknownTimeControl> {
        TimeControl::ALL.into_iter().find(|control| control.0 == minutes).ok_or(UnknownTimeControl)
    }
}

/// Both sides' time in a game from the usual start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Clock {
    /// Each side's milliseconds when the current turn began.
    pub banked_ms: BySide<u32>,
    /// Turns completed.
    pub ply: u32,
    /// Milliseconds of the current turn that passed before `running_since`.
    pub spent_ms: u32,
    /// `None` while paused. A time still to come holds the clock until then.
    pub running_since: Option<Timestamp>,
}

fn millis(duration: Duration) -> u32 {
    duration.as_millis().try_into().unwrap_or(u32::MAX)
}

impl Clock {
    /// A paused clock before the first move.
    pub fn new(control: TimeControl) -> Clock {
        Clock { banked_ms: BySide([millis(control.duration()); 2]), ply: 0, spent_ms: 0, running_since: None }
    }

    pub fn mover(&self) -> Side {
        if self.ply.is_multiple_of(2) { Side::First } else { Side::Second }
    }

    pub fn is_first_move(&self) -> bool {
        self.ply < 2
    }

    /// The time that the current turn has taken.
    pub fn spent(&self, now: Timestamp) -> Duration {
        let running = self.running_since.map_or(Duration::ZERO, |since| now.since(since));
        (Duration::from_millis(self.spent_ms.into()) + running).min(self.turn_allowance())
    }

    fn banked(&self, side: Side) -> Duration {
        Duration::from_millis(self.banked_ms[side].into())
    }

    /// The longest that the current turn may take.
    fn turn_allowance(&self) -> Duration {
        self.banked(self.mover()).min(if self.is_first_move() {
            FIRST_MOVE_ALLOWANCE
        } else {
            MOVE_ALLOWANCE
        })
    }

    /// The side's time for the rest of the game.
    pub fn remaining(&self, side: Side, now: Timestamp) -> Duration {
        if side == self.mover() { self.banked(side) - self.spent(now) } else { self.banked(side) }
    }

    /// The time until the side to move runs out of either allowance.
    pub fn left_for_turn(&self, now: Timestamp) -> Duration {
        self.turn_allowance() - self.spent(now)
    }

    /// When the side to move runs out, unless the clock is paused.
    pub fn deadline(&self) -> Option<Timestamp> {
        self.running_since.map(|since| since + self.left_for_turn(since))
    }

    /// How the game has ended on time, if it has.
    pub fn outcome(&self, now: Timestamp) -> Option<Outcome> {
        let lost = Outcome::Win(!self.mover(), Reason::Time);
        self.left_for_turn(now).is_zero().then_some(if self.is_first_move() {
            Outcome::Abandoned
        } else {
            lost
        })
    }

    #[must_use]
    pub fn paused(self, now: Timestamp) -> Clock {
        Clock { spent_ms: millis(self.spent(now)), running_since: None, ..self }
    }

    #[must_use]
    pub fn resumed(self, now: Timestamp) -> Clock {
        Clock { running_since: self.running_since.or(Some(now)), ..self }
    }

    /// Keeps a running clock from starting before then.
    #[must_use]
    pub fn held_until(self, time: Timestamp) -> Clock {
        Clock { running_since: self.running_since.map(|since| since.max(time)), ..self }
    }

    /// Ends the current turn and begins the other side's.
    #[must_use]
    pub fn pressed(mut self, now: Timestamp) -> Clock {
        let mover = self.mover();
        self.banked_ms[mover] = millis(self.remaining(mover, now));
        Clock { ply: self.ply.saturating_add(1), spent_ms: 0, ..self }.held_until(now)
    }
}
