//! A lesson of `locales/lessons.json`: a position, and perhaps something to do in it.

use rules::{Game, Move, Position, Variant};
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
pub struct Lesson {
    /// Its texts are `KEY_title`, `KEY_text` and, with steps, `KEY_task`.
    pub key: String,
    /// `rules` or `strategy`.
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
