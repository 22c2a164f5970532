//! A lesson of `locales/lessons.json`: a position, and perhaps something to do in it.

use rules::{Game, Move, Position, Variant};
use serde::Deserialize;

use crate::wire::Facts;

/// The topic of those that are solved.
pub const LESSONS: &str = "lessons";

/// Its title is `chapter_KEY`.
#[derive(Clone, Copy)]
pub struct Chapter {
    pub key: &'static str,
    /// The keys of texts that follow its lessons, and have no board.
    pub readings: &'static [&'static str],
}

pub const CHAPTERS: [Chapter; 5] = [
    Chapter { key: "rules", readings: &[] },
    Chapter { key: "endings", readings: &[] },
    Chapter { key: "strategy", readings: &[] },
    Chapter { key: "table", readings: &["clocks", "ratings", "controls"] },
    Chapter { key: "history", readings: &["europe", "abroad"] },
];

#[derive(Clone, Debug, Deserialize)]
pub struct Lesson {
    /// Its texts are `KEY_title`, `KEY_text` and, with steps, `KEY_task`.
    pub key: String,
    /// The key of one of the [`CHAPTERS`].
    pub chapter: String,
    /// The keys of the variants that it belongs to.
    pub games: String,
    start: Option<String>,
    /// Played from the start, after `cycle`, which is some moves and how often they are repeated.
    #[serde(default)]
    moves: String,
    cycle: Option<(String, usize)>,
    /// For each of the learner's turns: how the right moves begin, or nothing for any move, and the reply.
    #[serde(default)]
    pub steps: Vec<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Trying(usize),
    /// At this step.
    Wrong(usize),
    Solved,
}

impl Lesson {
    pub fn belongs_to(&self, variant: Variant) -> bool {
        self.games.split(' ').any(|key| key == variant.key)
    }

    /// Of the fact that says when it was solved.
    pub fn fact_name(&self, variant: Variant) -> String {
        format!("{LESSONS}/{variant}/{}", self.key)
    }

    pub fn is_solved(&self, variant: Variant, lessons: &Facts) -> bool {
        lessons.0.contains_key(&self.fact_name(variant))
    }

    pub fn game(&self, variant: Variant) -> Option<Game> {
        let start = self
            .start
            .as_ref()
            .map_or(Ok(Position::start(variant)), |text| Position::parse(variant, text))
            .ok()?;
        let cycles =
            self.cycle.as_ref().map(|(cycle, times)| format!("{cycle} ").repeat(*times)).unwrap_or_default();
        Game::replay(start, &(cycles + &self.moves)).ok()
    }

    pub fn accepts(&self, step: usize, variant: Variant, turn: Move) -> bool {
        let text = variant.board().move_text(turn);
        self.steps
            .get(step)
            .is_some_and(|(right, _)| right.split(' ').any(|beginning| text.starts_with(beginning)))
    }

    /// Plays the learner's move and, if it was right, the reply.
    pub fn answer(&self, game: &mut Game, step: usize, turn: Move) -> Progress {
        if game.play(turn).is_err() || !self.accepts(step, game.variant(), turn) {
            Progress::Wrong(step)
        } else if step + 1 < self.steps.len() && game.play_text(&self.steps[step].1).is_ok() {
            Progress::Trying(step + 1)
        } else {
            Progress::Solved
        }
    }
}
