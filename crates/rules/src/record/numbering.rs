//! Follows a game's move numbers. One out of sequence means that moves are missing or written twice,
//! which while placing could otherwise pass for a different, legal game.

use crate::Side;

/// A number stands for a turn of each side or, in some typed lists, for a single turn.
pub(super) struct Numbering {
    first: (usize, Side),
    turns_before: usize,
    may_count_pairs: bool,
    may_count_turns: bool,
}

impl Numbering {
    pub(super) fn beginning_with(number: usize, side: Side, turns_before: usize) -> Numbering {
        Numbering { first: (number, side), turns_before, may_count_pairs: true, may_count_turns: true }
    }

    /// Whether this number may come after so many turns, counted the same way as all before it.
    pub(super) fn allows(&mut self, number: usize, side: Side, turns: usize) -> bool {
        let counted = number.wrapping_sub(self.first.0);
        let since = turns - self.turns_before;
        let from_pair = since + self.first.1 as usize;
        self.may_count_pairs &= (counted, side) == (from_pair / 2, Side::BOTH[from_pair % 2]);
        self.may_count_turns &= counted == since;
        self.may_count_pairs || self.may_count_turns
    }
}
