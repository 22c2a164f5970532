use std::str::FromStr;

use fastrand::Rng;
use rules::UnknownName;

use crate::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Level {
    Calm,
    Keen,
    Master,
}

/// How a lower level falls short. It is a number of turns and not a time, so that the level is
/// the same on every device.
#[derive(Clone, Copy)]
pub(crate) struct Handicap {
    /// The turns that it sees, its own included.
    pub sight: u8,
    /// Whether it judges shape, or only counts pieces.
    pub judges_shape: bool,
    /// The most by which it misjudges a position.
    pub blur: Score,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Calm, Level::Keen, Level::Master];

    pub fn key(self) -> &'static str {
        match self {
            Level::Calm => "calm",
            Level::Keen => "keen",
            Level::Master => "master",
        }
    }

    pub(crate) fn handicap(self, rng: &mut Rng) -> Option<Handicap> {
        const CALM_OVERLOOKS_REPLY_PERCENT: u8 = 50;
        match self {
            Level::Calm => {
                let sight = if rng.u8(..100) < CALM_OVERLOOKS_REPLY_PERCENT { 1 } else { 2 };
                Some(Handicap { sight, judges_shape: false, blur: 40 })
            }
            Level::Keen => Some(Handicap { sight: 4, judges_shape: false, blur: 40 }),
            Level::Master => None,
        }
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(key: &str) -> Result<Level, UnknownName> {
        let found = Level::ALL.into_iter().find(|level| level.key().eq_ignore_ascii_case(key));
        found.ok_or_else(|| UnknownName { kind: "level", name: key.to_owned() })
    }
}
