use std::str::FromStr;

use fastrand::Rng;
use rules::UnknownName;

/// Weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Level {
    Calm,
    Keen,
    Master,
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

    /// The turns that a lower level sees, its own included. It is limited by turns and not by time,
    /// so that it is the same on every device.
    pub(crate) fn sight(self, rng: &mut Rng) -> Option<u8> {
        const CALM_OVERLOOKS_REPLY_PERCENT: u8 = 50;
        match self {
            Level::Calm => Some(if rng.u8(..100) < CALM_OVERLOOKS_REPLY_PERCENT { 1 } else { 2 }),
            Level::Keen => Some(4),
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
