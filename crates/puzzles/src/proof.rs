//! A plain search: every move to a fixed depth, with no estimate of any position.
//!
//! A position carries its barred mills and its move limit. Repetition needs no care: a puzzle starts with
//! no history, and a fastest win never comes to the same position a third time.

use rules::{Move, Position, Side};
use rustc_hash::FxHashMap;

use crate::{Goal, Task};

/// What the attacker is after. A side that holds is the defender against a win.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Aim {
    Win,
    Take,
}

impl Aim {
    pub(crate) fn of(goal: Goal) -> Aim {
        if goal == Goal::Take { Aim::Take } else { Aim::Win }
    }
}

/// The attacker, to move, fails with so many moves, and succeeds with so many.
#[derive(Clone, Copy)]
struct Known {
    too_few: u8,
    enough: u8,
}

const UNKNOWN: Known = Known { too_few: 0, enough: u8::MAX };

#[derive(PartialEq, Eq, Hash)]
struct Key {
    aim: Aim,
    pieces: u64,
    bars: [u32; 2],
    turns_left: Option<u8>,
}

/// It is for one variant.
pub struct Prover {
    known: FxHashMap<Key, Known>,
    /// The moves of every position on the path, one after another.
    moves: Vec<Move>,
    work: u64,
    budget: u64,
}

impl Default for Prover {
    fn default() -> Prover {
        Prover::new()
    }
}

impl Prover {
    pub fn new() -> Prover {
        Prover::with_budget(u64::MAX)
    }

    /// It gives up after trying so many moves. Its answers mean nothing once it [`is_spent`](Prover::is_spent).
    pub fn with_budget(budget: u64) -> Prover {
        Prover { known: FxHashMap::default(), moves: Vec::new(), work: 0, budget }
    }

    pub fn is_spent(&self) -> bool {
        self.work > self.budget
    }

    /// Whether a legal move meets the task against every defence.
    pub fn meets(&mut self, position: &Position, turn: Move, task: Task) -> bool {
        match task.goal {
            Goal::Hold => {
                let next = position.after(turn);
                match next.outcome() {
                    Some(outcome) => outcome.winner() != Some(next.mover()),
                    None => !self.can_force(&next, Aim::Win, task.moves),
                }
            }
            goal => self.forces(position, turn, Aim::of(goal), task.moves),
        }
    }

    pub fn right_moves(&mut self, position: &Position, task: Task) -> Vec<Move> {
        let mut moves = position.legal_moves();
        moves.retain(|&turn| self.meets(position, turn, task));
        moves
    }

    /// The task with the fewest moves, up to `most`, that can be met. To hold, it must be by one move only.
    pub fn shortest(&mut self, position: &Position, goal: Goal, most: u8) -> Option<Task> {
        let moves = match goal {
            Goal::Hold => {
                let holding = |moves| (moves, self.right_moves(position, Task { goal, moves }).len());
                let (moves, count) = (1..=most).map(holding).find(|&(_, count)| count <= 1)?;
                (count == 1).then_some(moves)?
            }
            goal => self.fewest_moves(position, Aim::of(goal), most)?,
        };
        Some(Task { goal, moves })
    }

    pub(crate) fn fewest_moves(&mut self, position: &Position, aim: Aim, most: u8) -> Option<u8> {
        position.outcome().is_none().then_some(())?;
        (1..=most).find(|&moves| self.can_force(position, aim, moves))
    }

    /// The attacker is to move, and the game is not over.
    fn can_force(&mut self, position: &Position, aim: Aim, moves: u8) -> bool {
        if moves == 1 {
            return self.any_move(position, |prover, turn| prover.forces(position, turn, aim, 1));
        }
        let key = Key {
            aim,
            pieces: position.repetition_key(),
            bars: Side::BOTH.map(|side| position.barred_mills(side).0),
            turns_left: position.turns_left(),
        };
        let known = self.known.get(&key).copied().unwrap_or(UNKNOWN);
        if moves <= known.too_few || self.is_spent() {
            return false;
        }
        if moves >= known.enough {
            return true;
        }
        let succeeds = self.any_move(position, |prover, turn| prover.forces(position, turn, aim, moves));
        let known =
            if succeeds { Known { enough: moves, ..known } } else { Known { too_few: moves, ..known } };
        self.known.insert(key, known);
        succeeds
    }

    /// `turn` is the first of the attacker's `moves`.
    pub(crate) fn forces(&mut self, position: &Position, turn: Move, aim: Aim, moves: u8) -> bool {
        if aim == Aim::Take && turn.capture().is_some() {
            return true;
        }
        let next = position.after(turn);
        match next.outcome() {
            Some(outcome) => outcome.winner() == Some(position.mover()),
            None => {
                moves > 1
                    && !self.any_move(&next, |prover, reply| prover.parries(&next, reply, aim, moves - 1))
            }
        }
    }

    /// Whether the attacker fails after the defender's `reply`, with `moves` left.
    pub(crate) fn parries(&mut self, position: &Position, reply: Move, aim: Aim, moves: u8) -> bool {
        if aim == Aim::Take && reply.capture().is_some() {
            return true;
        }
        let next = position.after(reply);
        match next.outcome() {
            Some(outcome) => outcome.winner() != Some(next.mover()),
            None => !self.can_force(&next, aim, moves),
        }
    }

    fn any_move(&mut self, position: &Position, mut test: impl FnMut(&mut Prover, Move) -> bool) -> bool {
        let first = self.moves.len();
        position.each_move(|turn| self.moves.push(turn));
        sort_by_urgency(position, &mut self.moves[first..]);
        let found = (first..self.moves.len()).any(|place| {
            self.work += 1;
            test(self, self.moves[place])
        });
        self.moves.truncate(first);
        found
    }
}

/// Captures first, then blocks. The order changes only how soon an answer is found, and which of equals is shown.
pub(crate) fn sort_by_urgency(position: &Position, moves: &mut [Move]) {
    let threatened = position.board().closing_points(position.pieces(!position.mover()));
    moves.sort_by_key(|turn| (turn.capture().is_none(), !threatened.contains(turn.to())));
}
