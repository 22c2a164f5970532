//! The ladder. Every level below Master is limited by work and not by time, so it is the same on every device.

use std::str::FromStr;

use fastrand::Rng;
use rules::UnknownName;

use crate::Score;

/// Weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Level {
    Gentle,
    Calm,
    Steady,
    Alert,
    Bright,
    Keen,
    Sharp,
    Shrewd,
    Deep,
    Wise,
    Sage,
    Master,
}

/// How a level below Master looks at a position. It searches every move to the same depth and then plays its
/// best, so what it misses is what lies too far ahead or is too fine for it. It never throws a move away.
#[derive(Clone, Copy, Debug)]
pub struct Eye {
    /// In tenths of a turn, its own included. 15 is one turn half of the time, and otherwise two.
    pub sight: u8,
    /// How much of its judgement, in percent, is the network's. The rest is the count of pieces.
    pub feel: Score,
    /// The most by which it misjudges a position. A piece is 100.
    pub blur: Score,
}

impl Eye {
    /// It ends a search among fliers, who have fifty moves each, within a second on a slow phone.
    pub(crate) const MOST_NODES: u64 = 250_000;

    pub(crate) fn turns(self, rng: &mut Rng) -> u8 {
        self.sight / 10 + u8::from(rng.u8(..10) < self.sight % 10)
    }
}

impl Level {
    pub const ALL: [Level; 12] = [
        Level::Gentle,
        Level::Calm,
        Level::Steady,
        Level::Alert,
        Level::Bright,
        Level::Keen,
        Level::Sharp,
        Level::Shrewd,
        Level::Deep,
        Level::Wise,
        Level::Sage,
        Level::Master,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Level::Gentle => "gentle",
            Level::Calm => "calm",
            Level::Steady => "steady",
            Level::Alert => "alert",
            Level::Bright => "bright",
            Level::Keen => "keen",
            Level::Sharp => "sharp",
            Level::Shrewd => "shrewd",
            Level::Deep => "deep",
            Level::Wise => "wise",
            Level::Sage => "sage",
            Level::Master => "master",
        }
    }

    /// The same in every language.
    pub fn name(self) -> String {
        let (initial, rest) = self.key().split_at(1);
        format!("Zen {}{rest}", initial.to_ascii_uppercase())
    }

    /// From 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn above(self) -> Option<Level> {
        Level::ALL.get(self as usize + 1).copied()
    }

    pub fn below(self) -> Option<Level> {
        Some(Level::ALL[(self as usize).checked_sub(1)?])
    }

    pub fn uses_network(self) -> bool {
        self.eye().is_none_or(|eye| eye.feel > 0)
    }

    /// `lab ladder` measures the steps between these.
    pub(crate) fn eye(self) -> Option<Eye> {
        let (sight, feel, blur) = match self {
            Level::Gentle => (10, 0, 40),
            Level::Calm => (15, 0, 40),
            Level::Steady => (18, 0, 40),
            Level::Alert => (20, 0, 40),
            Level::Bright => (25, 0, 40),
            Level::Keen => (40, 0, 40),
            Level::Sharp => (40, 4, 40),
            Level::Shrewd => (40, 12, 40),
            Level::Deep => (40, 30, 40),
            Level::Wise => (40, 80, 40),
            Level::Sage => (60, 100, 20),
            Level::Master => return None,
        };
        Some(Eye { sight, feel, blur })
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(key: &str) -> Result<Level, UnknownName> {
        let found = Level::ALL.into_iter().find(|level| level.key().eq_ignore_ascii_case(key));
        found.ok_or_else(|| UnknownName { kind: "level", name: key.to_owned() })
    }
}
