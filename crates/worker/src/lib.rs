//! What the page and Zen's worker say to each other, each message as one JSON string.

use rules::{Game, Variant};
use serde::{Deserialize, Serialize};
use zen::{Level, Score};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ToWorker {
    /// Builds the variant's endgame tables whenever there is nothing else to do.
    Prepare(Variant),
    /// Replaces any search still running.
    Think {
        id: u32,
        question: Question,
    },
    Cancel {
        id: u32,
    },
    Bench,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Question {
    pub game: Game,
    pub level: Level,
    pub millis: u32,
    /// How many of the best moves to score.
    pub lines: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FromWorker {
    Ready,
    /// Moves and their scores, best first.
    Answer {
        id: u32,
        lines: Vec<(String, Score)>,
    },
    Bench(zen::bench::Report),
}
