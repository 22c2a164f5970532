use crate::{
    Board, BySide, LineEffect, Move, Outcome, Point, Points, Reason, Setup, Side, Variant, barred_mill::Bar,
};

/// A side with fewer pieces has lost, and a side with exactly this many may fly.
pub(crate) const FEWEST_PIECES: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Placing,
    Sliding,
    Flying,
}

/// Everything that decides the legal moves and the result, except repetition, which needs a
/// [`Game`](crate::Game).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    variant: Variant,
    pieces: BySide<Points>,
    hand: BySide<u8>,
    mover: Side,
    bars: BySide<Bar>,
    quiet_turns: u8,
}

impl Position {
    pub fn start(variant: Variant) -> Position {
        let hand = BySide([variant.pieces; 2]);
        Position::unchecked(Setup { variant, pieces: BySide::default(), hand, mover: Side::First })
    }

    #[inline]
    pub(crate) fn unchecked(Setup { variant, pieces, hand, mover }: Setup) -> Position {
        Position { variant, pieces, hand, mover, bars: BySide::default(), quiet_turns: 0 }
    }

    pub(crate) fn with_mover(&self, mover: Side) -> Position {
        Position { mover, ..*self }
    }

    /// The position without its barred mills and its count of turns.
    pub fn setup(&self) -> Setup {
        Setup { variant: self.variant, pieces: self.pieces, hand: self.hand, mover: self.mover }
    }

    #[inline]
    pub fn variant(&self) -> Variant {
        self.variant
    }

    #[inline]
    pub fn board(&self) -> &'static Board {
        self.variant.board()
    }

    #[inline]
    pub fn mover(&self) -> Side {
        self.mover
    }

    #[inline]
    pub fn pieces(&self, side: Side) -> Points {
        self.pieces[side]
    }

    #[inline]
    pub fn hand(&self, side: Side) -> u8 {
        self.hand[side]
    }

    /// The side's pieces on the board and in hand.
    #[inline]
    pub fn strength(&self, side: Side) -> u32 {
        self.pieces[side].len() + u32::from(self.hand[side])
    }

    /// How many pieces the side has taken.
    pub fn won(&self, side: Side) -> u32 {
        u32::from(self.variant.pieces) - self.strength(!side)
    }

    #[inline]
    pub fn free(&self) -> Points {
        self.board().points() - self.pieces[Side::First] - self.pieces[Side::Second]
    }

    pub fn owner(&self, point: Point) -> Option<Side> {
        self.setup().owner(point)
    }

    #[inline]
    pub fn stage(&self, side: Side) -> Stage {
        if self.hand[side] > 0 {
            Stage::Placing
        } else if self.variant.flying && self.pieces[side].len() == FEWEST_PIECES {
            Stage::Flying
        } else {
            Stage::Sliding
        }
    }

    #[inline]
    pub(crate) fn bar(&self, side: Side) -> Bar {
        self.bars[side]
    }

    /// The points of the mills that the side may not complete on its next turn.
    #[inline]
    pub fn barred_mills(&self, side: Side) -> Points {
        self.bars[side].mills
    }

    /// The same with other [`barred_mills`](Position::barred_mills) for the side.
    #[inline]
    #[must_use]
    pub fn with_barred_mills(mut self, side: Side, mills: Points) -> Position {
        self.bars[side] = Bar { mills };
        self
    }

    #[inline]
    fn limit_is_counting(&self) -> bool {
        self.variant.move_limit.is_some_and(|limit| {
            !limit.only_with_three || Side::BOTH.into_iter().any(|side| self.strength(side) == FEWEST_PIECES)
        })
    }

    /// Turns, both sides' together, until the move limit draws. `None` while no limit is counting.
    #[inline]
    pub fn turns_left(&self) -> Option<u8> {
        let limit = self.variant.move_limit.filter(|_| self.limit_is_counting())?;
        Some(limit.turns.saturating_sub(self.quiet_turns))
    }

    /// Equal for positions that repetition counts as the same, and for no others.
    #[inline]
    pub fn repetition_key(&self) -> u64 {
        u64::from(self.pieces[Side::First].0)
            | u64::from(self.pieces[Side::Second].0) << 24
            | u64::from(self.hand[Side::First]) << 48
            | u64::from(self.hand[Side::Second]) << 52
            | (self.mover as u64) << 56
    }

    /// The position after a legal move. [`Position::check`] vets a move from elsewhere.
    #[inline]
    #[must_use]
    pub fn after(&self, turn: Move) -> Position {
        let mover = self.mover;
        let mut next = *self;
        next.mover = !mover;
        next.pieces[mover] = (self.pieces[mover] - turn.from()) | turn.to();
        next.hand[mover] -= u8::from(turn.from().is_none());
        if let Some(taken) = turn.capture() {
            next.pieces[!mover] = self.pieces[!mover] - taken;
            next.bars[mover] = Bar::after_closing(self, turn);
            next.quiet_turns = 0;
        } else {
            next.bars[mover] = Bar::default();
            next.quiet_turns = self.quiet_turns.saturating_add(self.limit_is_counting().into());
        }
        next
    }

    /// How the game has ended, repetition aside.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        for side in Side::BOTH {
            if self.strength(side) < FEWEST_PIECES {
                return Some(Outcome::Win(!side, Reason::TwoLeft));
            }
            if self.variant.line == LineEffect::Wins && !self.board().mills(self.pieces[side]).is_empty() {
                return Some(Outcome::Win(side, Reason::Line));
            }
        }
        if self.free().is_empty() {
            Some(Outcome::Draw(Reason::FullBoard))
        } else if !self.can_move() {
            Some(Outcome::Win(!self.mover, Reason::Blocked))
        } else if self.turns_left() == Some(0) {
            Some(Outcome::Draw(Reason::MoveLimit))
        } else {
            None
        }
    }
}
