use std::ops::RangeInclusive;

use rules::{
    Outcome, Side, Variant,
    clock::{TimeControl, Timestamp},
};
use serde::{Deserialize, Serialize};
use zen::Level;

use super::GameId;

/// In characters.
pub const NAME_LENGTH: RangeInclusive<usize> = 2..=24;
pub const PASSWORD_LENGTH: RangeInclusive<usize> = 8..=256;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Person {
    Account(String),
    Guest,
    Deleted,
    Zen(Level),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    /// Unlike the name, it never passes to another account.
    pub id: i64,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewAccount {
    pub id: i64,
    pub name: String,
    /// Shown this once. Only its hash is stored.
    pub recovery_code: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameKind {
    Rated,
    Unrated,
    Zen,
}

/// A player's results in one kind of game of one variant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub variant: Variant,
    pub kind: GameKind,
    pub rating: Option<i32>,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub name: String,
    pub joined_at: Timestamp,
    pub live_game: Option<GameId>,
    pub standings: Vec<Standing>,
    /// For each rated variant, the rating before and after its latest games, oldest first.
    pub ratings: Vec<(Variant, Vec<i32>)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HistoryEntry {
    pub place: HistoryPlace,
    pub variant: Variant,
    pub minutes: Option<TimeControl>,
    pub side: Side,
    pub opponent: Person,
    pub outcome: Outcome,
    pub rating_change: Option<i32>,
    /// A game against Zen with Undo or Hint.
    pub assisted: bool,
}

/// Where a game stands in a history, which runs from the newest to the oldest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HistoryPlace {
    pub ended_at: Timestamp,
    pub game: GameId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HistoryPage {
    pub games: Vec<HistoryEntry>,
    /// Asks for the next page, if there is one.
    pub older: Option<HistoryPlace>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leader {
    pub name: String,
    pub standing: Standing,
}
