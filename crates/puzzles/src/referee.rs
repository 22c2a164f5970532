//! Judges a solver's move, and finds the play that shows why.

use rules::{Move, Position};

use crate::{
    Goal, Prover, Task,
    proof::{Aim, sort_by_urgency},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruling {
    pub is_right: bool,
    /// After a right move, the most stubborn defence and the rest of the solution. After a wrong one, its
    /// refutation.
    pub sequel: Vec<Move>,
}

fn ordered_moves(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves();
    sort_by_urgency(position, &mut moves);
    moves
}

impl Prover {
    pub fn rule(&mut self, position: &Position, turn: Move, task: Task) -> Ruling {
        let is_right = self.meets(position, turn, task);
        let next = position.after(turn);
        let aim = Aim::of(task.goal);
        let sequel = match (task.goal, is_right) {
            (Goal::Hold, true) => Vec::new(),
            (Goal::Hold, false) => self.attack(&next, aim, task.moves),
            (Goal::Take, true) if turn.capture().is_some() => Vec::new(),
            (_, true) => self.defend(&next, aim, task.moves - 1),
            (_, false) => Vec::from_iter(self.refutation(&next, aim, task.moves - 1)),
        };
        Ruling { is_right, sequel }
    }

    /// The fastest way to the aim against the most stubborn defence. Nothing, if there is none.
    fn attack(&mut self, position: &Position, aim: Aim, most: u8) -> Vec<Move> {
        let Some(moves) = self.fewest_moves(position, aim, most) else { return Vec::new() };
        let fastest =
            ordered_moves(position).into_iter().find(|&turn| self.forces(position, turn, aim, moves));
        let Some(turn) = fastest else { return Vec::new() };
        let rest = if moves == 1 { Vec::new() } else { self.defend(&position.after(turn), aim, moves - 1) };
        [vec![turn], rest].concat()
    }

    /// The same from the defender's turn.
    fn defend(&mut self, position: &Position, aim: Aim, most: u8) -> Vec<Move> {
        // Of equals the last is chosen, which is then the most urgent.
        let replies = ordered_moves(position).into_iter().rev();
        let stubborn = replies.max_by_key(|&reply| self.fewest_moves(&position.after(reply), aim, most));
        let Some(reply) = stubborn else { return Vec::new() };
        [vec![reply], self.attack(&position.after(reply), aim, most)].concat()
    }

    /// A reply that stops the attacker, and if possible one that stops a second try too.
    fn refutation(&mut self, position: &Position, aim: Aim, moves: u8) -> Option<Move> {
        const LOOKED_AHEAD: u8 = 2;
        let replies = ordered_moves(position);
        let mut depths = (moves.max(1)..=moves.max(LOOKED_AHEAD)).rev();
        let parry = depths.find_map(|moves| {
            replies.iter().copied().find(|&reply| self.parries(position, reply, aim, moves))
        });
        // With no moves left to the attacker, any reply shows that the goal was missed.
        parry.or(replies.first().copied())
    }
}
