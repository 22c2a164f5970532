//! Follows a game's move numbers. One out of sequence means that moves are missing or written twice,
//! which while placing could otherwise pass for a different, legal game.

use crate::Side;

/// A number stands for a turn of each side or, in some typed lists, for a single turn.
#[derive(Clone, Copy)]
pub(super) struct Numbering {
    first: (usize, Side),
    turns_before: usize,
    may_count_pairs: bool,
    may_count_turns: bool,
    /// How many turns the game has once those of the latest number are played.
    due: usize,
}

impl Numbering {
    pub fn beginning_with(number: usize, side: Side, turns_before: usize) -> Numbering {
        Numbering {
            first: (number, side),
            turns_before,
            may_count_pairs: true,
            may_count_turns: true,
            due: 0,
        }
    }

    /// After this number has come, after so many turns.
    #[must_use]
    pub fn with(mut self, number: usize, side: Side, turns: usize) -> Numbering {
        let counted = number.wrapping_sub(self.first.0);
        let since = turns - self.turns_before;
        let from_pair = since + self.first.1 as usize;
        self.may_count_pairs &= (counted, side) == (from_pair / 2, Side::BOTH[from_pair % 2]);
        self.may_count_turns &= counted == since;
        let counts_turns = self.may_count_turns && !self.may_count_pairs;
        self.due = turns + if counts_turns || side == Side::Second { 1 } else { 2 };
        self
    }

    /// Whether all numbers so far count in the same way.
    pub fn is_sound(self) -> bool {
        self.may_count_pairs || self.may_count_turns
    }

    /// How many more turns the latest number stands for.
    pub fn open_turns(self, turns: usize) -> usize {
        self.due.saturating_sub(turns)
    }
}
