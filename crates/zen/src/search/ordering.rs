//! Which move to try first.

use rules::{Move, Points, Position, Side};

const HISTORY_LIMIT: i32 = 4096;
const CAPTURE: i32 = 1 << 20;
const BLOCK: i32 = 6000;
const THREAT: i32 = 1000;

/// How often each step has refuted a line lately, alone and as the answer to a given step.
pub struct History {
    by_step: Box<[[[i16; 32]; 32]; 2]>,
    by_reply: Box<[[[i16; 32]; 32]; 2]>,
}

impl History {
    pub fn new() -> History {
        History { by_step: Box::new([[[0; 32]; 32]; 2]), by_reply: Box::new([[[0; 32]; 32]; 2]) }
    }

    #[inline]
    fn origin(turn: Option<rules::Point>) -> usize {
        turn.map_or(31, |point| point.index() & 31)
    }

    #[inline]
    fn merit(&self, side: Side, previous: Option<Move>, turn: Move) -> i32 {
        let to = turn.to().index() & 31;
        i32::from(self.by_step[side as usize][History::origin(turn.from())][to])
            + i32::from(self.by_reply[side as usize][History::origin(previous.map(Move::to))][to])
    }

    #[inline]
    pub fn reward(&mut self, side: Side, previous: Option<Move>, turn: Move, bonus: i32) {
        let to = turn.to().index() & 31;
        let by_step = &mut self.by_step[side as usize][History::origin(turn.from())][to];
        let by_reply = &mut self.by_reply[side as usize][History::origin(previous.map(Move::to))][to];
        for merit in [by_step, by_reply] {
            *merit += (bonus - i32::from(*merit) * bonus.abs() / HISTORY_LIMIT) as i16;
        }
    }
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub turn: Move,
    pub promise: i32,
}

/// The mills that each side could close next.
pub struct Threats {
    enemy_closes: Points,
    /// The enemy pieces that a threat rests on.
    enemy_threatening: Points,
}

impl Threats {
    #[inline]
    pub fn of(position: &Position) -> Threats {
        let board = position.board();
        let enemy = position.pieces(!position.mover());
        let enemy_closes = board.closing_points(enemy) & position.free();
        Threats { enemy_closes, enemy_threatening: board.mills(enemy | enemy_closes) }
    }

    #[inline]
    pub fn capture_promise(&self, position: &Position, turn: Move) -> i32 {
        turn.capture().map_or(0, |taken| {
            let mobility = (position.board().neighbours(taken) & position.free()).len() as i32;
            CAPTURE + BLOCK * i32::from(self.enemy_threatening.contains(taken)) + 500 * mobility
        })
    }

    #[inline]
    pub fn promise(&self, position: &Position, history: &History, previous: Option<Move>, turn: Move) -> i32 {
        let own = (position.pieces(position.mover()) - turn.from()) | turn.to();
        let threats = position.board().closing_points(own) & (position.free() | turn.from());
        self.capture_promise(position, turn)
            + BLOCK * i32::from(self.enemy_closes.contains(turn.to()))
            + THREAT * threats.len() as i32
            + history.merit(position.mover(), previous, turn)
    }
}

/// Moves the most promising candidate to the front.
#[inline]
pub fn select_best(candidates: &mut [Candidate]) -> Candidate {
    let ranked = candidates
        .iter()
        .enumerate()
        .map(|(place, candidate)| i64::from(candidate.promise) << 16 | place as i64);
    candidates.swap(0, ranked.max().unwrap_or_default() as usize & 0xffff);
    candidates[0]
}
