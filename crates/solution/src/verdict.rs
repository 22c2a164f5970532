//! From a position to the bits that hold its value. No table holds a barred mill, which the next two turns
//! settle, so those are searched.

use arrayvec::ArrayVec;
use rules::{Move, Points, Position, Side};

use crate::{
    Result,
    table::{Goal, THREE, Table, countdown_turns},
};

/// Twelve pieces have no more neighbours than this.
const MOST_CLOSING_STEPS: usize = 48;

/// Whether the sides have placed in turn, as in every position that the tables hold.
pub fn is_covered(position: &Position) -> bool {
    position.setup().validate_in_step().is_ok()
}

/// One bit of a table.
pub struct Address {
    pub table: Table,
    pub hero: Points,
    pub enemy: Points,
    /// The table is the opponent's, and says where that one holds out.
    is_reversed: bool,
}

impl Address {
    /// Of whether `side` would win if no mill were barred.
    #[inline]
    pub fn of(position: &Position, side: Side) -> Address {
        let [own, other] = [side, !side].map(|each| position.pieces(each));
        let in_hand = position.hand(side) + position.hand(!side);
        let table =
            Table { in_hand, pieces: own.len() as u8, hero_moves: position.mover() == side, countdown: None };
        let straight = |table| Address { table, hero: own, enemy: other, is_reversed: false };
        match countdown_turns(position.variant()).and(position.turns_left()) {
            None => straight(table),
            Some(left) if table.hero_strength() == THREE => straight(table.counting(Goal::Win, left)),
            Some(left) => {
                let table = table.enemy_holds(left).expect("the limit counts, so a side has three");
                Address { table, hero: other, enemy: own, is_reversed: true }
            }
        }
    }
}

pub trait Tables {
    fn bit(&mut self, table: Table, hero: Points, enemy: Points) -> Result<bool>;

    /// Whether `side` can force a win.
    fn wins(&mut self, position: &Position, side: Side) -> Result<bool> {
        if let Some(outcome) = position.outcome() {
            return Ok(outcome.winner() == Some(side));
        }
        let mover = position.mover();
        // No move leads to a position without the last mover's piece, and the tables would have a mill take one.
        if !position.pieces(!mover).is_empty() {
            let Address { table, hero, enemy, is_reversed } = Address::of(position, side);
            let unbarred = self.bit(table, hero, enemy)? != is_reversed;
            // A bar only ever harms its owner.
            if !is_hindered(position, if unbarred { side } else { !side }) {
                return Ok(unbarred);
            }
        }
        let has_good_move =
            any_move(position, |turn| Ok(self.wins(&position.after(turn), side)? == (side == mover)))?;
        Ok(has_good_move == (side == mover))
    }
}

/// Quiet moves come first, since a capture may lead to another bar, and so to more searching.
pub fn any_move(position: &Position, mut test: impl FnMut(Move) -> Result<bool>) -> Result<bool> {
    let mut found = Ok(false);
    let mut try_move = |turn| {
        if matches!(found, Ok(false)) {
            found = test(turn);
        }
    };
    let mut closing = ArrayVec::<Move, MOST_CLOSING_STEPS>::new();
    position.each_origin(|from, quiet, capturing| {
        quiet.into_iter().for_each(|to| try_move(Move::new(from, to)));
        closing.extend(capturing.into_iter().map(|to| Move::new(from, to)));
    });
    for step in closing {
        position.takeable().into_iter().for_each(|taken| try_move(step.taking(taken)));
    }
    found
}

/// Whether a bar may yet take a move from the side.
fn is_hindered(position: &Position, side: Side) -> bool {
    let gaps = position.barred_mills(side) - position.pieces(side);
    let is_closed = side == position.mover() && (gaps & position.free()).is_empty();
    !gaps.is_empty() && !is_closed
}
