//! What is known, and what is only estimated, of one position and its moves.

use rules::{Game, Move, Value};
use serde::{Deserialize, Serialize};
use zen::Score;

/// A value with perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Known {
    pub value: Value,
    /// The win may take longer than the move limit allows.
    pub leaves_limit_aside: bool,
    /// The winner needs no more than so many moves.
    pub moves: Option<u32>,
}

impl Known {
    pub fn sure(value: Value) -> Known {
        Known { value, leaves_limit_aside: false, moves: None }
    }

    /// From the solution, the book or the tables. None of them knows this game's repetitions, which can
    /// turn a win into a draw but never a draw into a win.
    pub fn solved(game: &Game, value: Value) -> Option<Known> {
        let is_decisive = value != Value::Draw;
        let leaves_limit_aside = is_decisive && game.variant().limit_counts_throughout();
        (!is_decisive || !game.is_near_repetition())
            .then_some(Known { leaves_limit_aside, ..Known::sure(value) })
    }

    #[must_use]
    pub fn reversed(self) -> Known {
        Known { value: !self.value, ..self }
    }
}

/// How many of the replies to a move lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Traps {
    pub losing: usize,
    pub replies: usize,
}

impl Traps {
    pub fn share(self) -> f32 {
        self.losing as f32 / self.replies.max(1) as f32
    }
}

/// A legal move, for its mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub turn: Move,
    /// Only Zen's best moves have one.
    pub score: Option<Score>,
    pub known: Option<Known>,
    /// Only of a drawing move.
    pub traps: Option<Traps>,
}

impl Choice {
    /// What is known outranks what is estimated, and a quick win or a slow loss a bare one.
    fn rank(&self) -> (Value, i64, Score, i64) {
        let Known { value, moves, .. } = self.known.unwrap_or(Known::sure(Value::Draw));
        let length = i64::from(moves.unwrap_or(u32::MAX)) * -(value as i64);
        let traps = self.traps.map_or(0.0, Traps::share);
        (value, length, self.score.unwrap_or(Score::MIN), (traps * 1000.0) as i64)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// Best first. A finished game has none, and a search for one move gives only that.
    pub choices: Vec<Choice>,
    /// The play that Zen expects.
    pub main_line: Vec<Move>,
    /// The mover's expected score by Zen's estimate, from 0 to 1.
    pub chances: f32,
    pub known: Option<Known>,
}

impl Finding {
    /// A game that is over needs no search.
    pub fn of_ending(game: &Game) -> Option<Finding> {
        let value = game.outcome()?.value_for(game.position().mover());
        let known = Some(Known { moves: Some(0), ..Known::sure(value) });
        Some(Finding { choices: Vec::new(), main_line: Vec::new(), chances: value.score(), known })
    }

    pub fn choice(&self, turn: Move) -> Option<&Choice> {
        self.choices.iter().find(|choice| choice.turn == turn)
    }

    /// Adds the solution's values, where Zen's own knowledge does not say more.
    pub fn learn(&mut self, game: &Game, values: &[(Move, Value)], traps: &[(Move, usize)]) {
        for choice in &mut self.choices {
            let turn = choice.turn;
            let value = values.iter().find(|(each, _)| *each == turn);
            choice.known = choice.known.or_else(|| Known::solved(game, value?.1));
            let replies = || game.position().after(turn).legal_moves().len();
            let losing = traps.iter().find(|(each, _)| *each == turn);
            choice.traps = choice.traps.or_else(|| Some(Traps { losing: losing?.1, replies: replies() }));
        }
        self.settle();
    }

    /// Orders the moves, and draws the position's value from theirs.
    pub(crate) fn settle(&mut self) {
        for choice in &mut self.choices {
            let draws = choice.known.is_some_and(|known| known.value == Value::Draw);
            choice.traps = choice.traps.filter(|_| draws);
        }
        // There are few, and a library's sort would cost the page more than this.
        for place in 1..self.choices.len() {
            let rank = self.choices[place].rank();
            let better = self.choices[..place].partition_point(|choice| choice.rank() >= rank);
            self.choices[better..=place].rotate_right(1);
        }
        let Some(best) = self.choices.first() else { return };
        let is_whole = self.choices.iter().all(|choice| choice.known.is_some());
        self.known = self.known.or(best.known.filter(|known| is_whole || known.value == Value::Win));
        if self.main_line.first() != Some(&best.turn) {
            self.main_line = vec![best.turn];
        }
    }

    /// The estimate, kept within the third of the scale that belongs to the known value.
    pub fn standing(&self) -> f32 {
        let least = |known: Known| known.value.score() * 2.0 / 3.0;
        self.known.map_or(self.chances, |known| self.chances.max(least(known)).min(least(known) + 1.0 / 3.0))
    }

    /// The largest share of losing replies that a move leaves which keeps the draw.
    pub fn best_trap(&self) -> Option<f32> {
        let shares = self.choices.iter().filter_map(|choice| choice.traps).map(Traps::share);
        shares.reduce(f32::max).filter(|&share| share > 0.0)
    }
}
