//! The latest finished games of this device. Each lies by itself, so that a list reads only what it shows.

use rules::{GameText, Outcome, Side, clock::Timestamp};
use serde::{Deserialize, Serialize};

use super::saves::{Saved, Storage, recall, remember};
use crate::wire::Person;

pub const KEPT: usize = 300;
const COUNT: &str = "finished.count";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    pub game: GameText,
    pub outcome: Outcome,
    /// The player's side and their opponent. `None` for two friends at one screen.
    pub against: Option<(Side, Person)>,
    /// `None` for a game that an earlier release left finished.
    pub played_at: Option<Timestamp>,
}

impl Saved for Finished {}

/// Of all games ever kept.
#[derive(Default, Serialize, Deserialize)]
struct Count(usize);

impl Saved for Count {}

fn name(number: usize) -> String {
    format!("finished.game-{}", number % KEPT)
}

impl Finished {
    /// In place of the oldest, once there are too many.
    pub fn keep(&self, storage: &dyn Storage) {
        // Every tab that shows a game sees it end.
        let is_same = |last: &Finished| {
            (&last.game, last.outcome, last.played_at) == (&self.game, self.outcome, self.played_at)
        };
        if self.outcome == Outcome::Abandoned || latest(storage, 1).iter().any(is_same) {
            return;
        }
        let Count(count) = recall(storage, COUNT).unwrap_or_default();
        remember(storage, &name(count), self);
        remember(storage, COUNT, &Count(count + 1));
    }
}

/// Newest first.
pub fn latest(storage: &dyn Storage, most: usize) -> Vec<Finished> {
    let Count(count) = recall(storage, COUNT).unwrap_or_default();
    (0..count).rev().take(most.min(KEPT)).filter_map(|number| recall(storage, &name(number))).collect()
}
