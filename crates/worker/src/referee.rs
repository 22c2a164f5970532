//! Judges the last move of a try at a puzzle or a drill.

use puzzles::{Goal, Prover, Ruling, Task};
use rules::Game;
use serde::{Deserialize, Serialize};
use zen::Engine;

/// Of the play that shows a slip.
const TURNS_SHOWN: usize = 5;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Appeal {
    /// From the puzzle's position, with the move in question.
    pub game: Game,
    /// As it stood before that move.
    pub task: Task,
    pub is_drill: bool,
}

impl Appeal {
    pub fn rule(&self, engine: &mut Engine) -> Option<Ruling> {
        let &turn = self.game.moves().last()?;
        let before = &self.game.positions()[self.game.ply() - 1];
        if !self.is_drill {
            return Some(Prover::new().rule(before, turn, self.task));
        }
        // The tables know nothing of a repetition in this game, and playing to the end does.
        engine.tables(self.game.variant());
        let mut sequel = engine.play_out(&self.game, usize::MAX);
        let mut end = self.game.clone();
        sequel.iter().try_for_each(|&turn| end.play(turn)).ok()?;
        let winner = end.outcome()?.winner();
        let is_right = match self.task.goal {
            Goal::Hold => winner != Some(!before.mover()),
            _ => winner == Some(before.mover()),
        };
        match (is_right, self.task.goal) {
            (true, Goal::Hold) => sequel.truncate(2 * usize::from(self.task.moves).max(1) - 1),
            (true, _) => {}
            (false, _) if winner.is_none() => sequel.truncate(1),
            (false, _) => sequel.truncate(TURNS_SHOWN),
        }
        Some(Ruling { is_right, sequel })
    }
}
