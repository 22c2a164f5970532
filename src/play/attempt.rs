//! One try at a puzzle: the solver's moves, and the replies that are played out after them.

use puzzles::{Puzzle, Ruling, Task};
use rules::{Game, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Trying,
    /// The referee is asked about a move that is not the expected one.
    Judging(Move),
    /// The move was right, and the defence is about to reply.
    Replying,
    Refuted(Move),
    Revealed,
    Solved,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub puzzle: Puzzle,
    pub game: Game,
    pub phase: Phase,
    /// How many turns of the game are known to be on the way to the goal, at the solver's last turn.
    sound_turns: usize,
    /// The way from there.
    solution: Vec<Move>,
    /// Moves that are still to appear on the board.
    coming: Vec<Move>,
}

impl Attempt {
    pub fn at(puzzle: Puzzle) -> Attempt {
        Attempt {
            game: Game::from_position(puzzle.position),
            phase: Phase::Trying,
            sound_turns: 0,
            solution: puzzle.main_line.clone(),
            coming: Vec::new(),
            puzzle,
        }
    }

    pub fn has_begun(&self) -> bool {
        self.sound_turns > 0
    }

    /// What is left to do at the solver's last turn.
    pub fn task(&self) -> Task {
        self.puzzle.task.after(self.sound_turns / 2)
    }

    pub fn right_move(&self) -> Option<Move> {
        self.solution.first().copied().filter(|_| self.phase == Phase::Trying)
    }

    pub fn play(&mut self, turn: Move) {
        if self.phase != Phase::Trying || self.game.play(turn).is_err() {
            return;
        }
        self.phase = Phase::Judging(turn);
        if let Some((_, sequel)) = self.solution.split_first().filter(|(expected, _)| **expected == turn) {
            self.hear(Ruling { is_right: true, sequel: sequel.to_vec() });
        }
    }

    pub fn hear(&mut self, Ruling { is_right, sequel }: Ruling) {
        let Phase::Judging(turn) = self.phase else { return };
        if !is_right {
            self.phase = Phase::Refuted(turn);
            self.coming = sequel;
        } else if let Some((&reply, rest)) = sequel.split_first() {
            self.phase = Phase::Replying;
            self.coming = vec![reply];
            self.solution = rest.to_vec();
        } else {
            self.phase = Phase::Solved;
        }
    }

    pub fn has_move_coming(&self) -> bool {
        !self.coming.is_empty()
    }

    /// Plays the next move that is not the solver's own.
    pub fn advance(&mut self) {
        if self.has_move_coming() {
            _ = self.game.play(self.coming.remove(0));
        }
        if self.phase == Phase::Replying {
            self.sound_turns = self.game.ply();
            self.phase = if self.solution.is_empty() { Phase::Solved } else { Phase::Trying };
        }
    }

    /// Back to the solver's last turn.
    pub fn take_back(&mut self) {
        if self.phase == Phase::Replying {
            return self.advance();
        }
        self.game = self.game.until(self.sound_turns);
        self.coming.clear();
        self.phase = Phase::Trying;
    }

    pub fn reveal(&mut self) {
        self.take_back();
        self.coming.clone_from(&self.solution);
        self.phase = Phase::Revealed;
    }
}
