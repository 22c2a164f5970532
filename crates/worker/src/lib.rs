//! What the page and Zen's worker say to each other, each message as one JSON string.

mod reading;
mod referee;

use std::time::Duration;

use review::{Explanation, Finding};
use rules::{Game, Move, Variant, record::RecordError};
use serde::{Deserialize, Serialize};
use zen::Level;

pub use self::{
    reading::{Reading, read, rewrite},
    referee::Appeal,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ToWorker {
    /// Fetches the variant's files, and builds its endgame tables whenever there is nothing else to do.
    Prepare(Variant),
    /// Replaces any request still open.
    Ask {
        id: u32,
        request: Request,
    },
    Cancel {
        id: u32,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    Think(Question),
    /// The text of a record. It is read here so that a large one never stalls the page.
    Read(String),
    /// The same, to be written again as one record.
    Rewrite(String),
    Rule(Appeal),
    /// Why the game's last move is worse than another.
    Explain {
        game: Game,
        better: Move,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Question {
    pub game: Game,
    pub level: Level,
    /// For Master. The other levels are limited by work.
    pub millis: u32,
    /// With a count of nodes the answer is the same every time, on any device that reaches it in time.
    pub nodes: Option<u32>,
    /// How many of the best moves to score.
    pub lines: usize,
}

/// The levels that only count pieces wait for no file.
pub fn needs_files(variant: Variant, level: Level) -> bool {
    level.uses_network() && zen::TRAINED.contains(&variant)
}

impl Question {
    pub fn best_move(game: Game, level: Level, time: Duration) -> Question {
        Question { game, level, millis: time.as_millis() as u32, nodes: None, lines: 1 }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FromWorker {
    Ready,
    /// The browser cannot compile the worker. Its script says so in its place.
    Unsupported,
    /// The variant's network and book are there.
    Learnt(Variant),
    /// They could not be fetched, and are asked for again.
    Unreachable,
    Answer {
        id: u32,
        answer: Answer,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    Found(Finding),
    Read(Result<Vec<Reading>, RecordError>),
    Rewritten(String),
    /// Whether the move is right, and the play after it.
    Ruled {
        is_right: bool,
        sequel: Vec<Move>,
    },
    Explained(Explanation),
}
