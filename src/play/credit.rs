//! Whose history a local game joins, and what it counts as there.

use serde::{Deserialize, Serialize};
use zen::Level;

/// An account as this device knows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Owner {
    /// `None` until the server has been asked, for one that an earlier release remembered.
    pub id: Option<i64>,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Beginner {
    Visitor,
    Account(Owner),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Credit {
    /// False once the game is not wholly the player's and Zen's, or has had its first ending reported.
    pub joins_history: bool,
    /// `None` before the first move.
    beginner: Option<Beginner>,
    /// Of the levels at which Zen has moved.
    pub weakest: Option<Level>,
    /// With Undo or Hint.
    pub assisted: bool,
}

impl Credit {
    pub fn new() -> Credit {
        Credit { joins_history: true, beginner: None, weakest: None, assisted: false }
    }

    pub fn claim(&mut self, signed_in: Option<Owner>) {
        self.beginner.get_or_insert(signed_in.map_or(Beginner::Visitor, Beginner::Account));
    }

    pub fn note_level(&mut self, level: Level) {
        self.weakest = Some(self.weakest.map_or(level, |weakest| weakest.min(level)));
    }

    /// The account that began the game.
    pub fn owner(&self) -> Option<&Owner> {
        match &self.beginner {
            Some(Beginner::Account(owner)) => Some(owner),
            _ => None,
        }
    }
}
