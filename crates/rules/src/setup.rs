use crate::{BySide, LineEffect, Point, Points, Position, Side, Variant, position::FEWEST_PIECES};

/// Pieces as somebody arranged them. Only validation makes a [`Position`] of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub variant: Variant,
    pub pieces: BySide<Points>,
    pub hand: BySide<u8>,
    pub mover: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum SetupError {
    #[error(
        "a position is the board, the side to move and both hands, as in \"W......./......../........ b 8,9\""
    )]
    Malformed,
    #[error("the pieces do not fit this game's board")]
    WrongBoard,
    #[error("a side has more pieces than the game gives it")]
    TooManyPieces,
    #[error("too few pieces are left for this game")]
    TooFewPieces,
    #[error("both sides have a winning line")]
    TwoWinners,
    #[error("the sides place in turn, so the hands cannot hold these pieces with this side to move")]
    HandsOutOfStep,
}

impl Setup {
    pub fn owner(&self, point: Point) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.pieces[side].contains(point))
    }

    /// Also refuses hands that no game from the usual start can come to.
    pub fn validate_in_step(self) -> Result<Position, SetupError> {
        let [first, second] = self.hand.0;
        let in_step = first == second.saturating_sub(u8::from(self.mover == Side::Second));
        self.validate()
            .and_then(|position| if in_step { Ok(position) } else { Err(SetupError::HandsOutOfStep) })
    }

    #[inline]
    pub fn validate(self) -> Result<Position, SetupError> {
        let board = self.variant.board();
        let [first, second] = self.pieces.0;
        let position = Position::unchecked(self);
        let strengths = Side::BOTH.map(|side| position.strength(side));
        let weaker = strengths[0].min(strengths[1]);
        let stronger = strengths[0].max(strengths[1]);
        let lines_win = self.variant.line == LineEffect::Wins;
        if !(first & second).is_empty() || !board.points().contains_all(first | second) {
            Err(SetupError::WrongBoard)
        } else if stronger > self.variant.pieces.into() {
            Err(SetupError::TooManyPieces)
        } else if stronger < FEWEST_PIECES || weaker < FEWEST_PIECES - u32::from(!lines_win) {
            Err(SetupError::TooFewPieces)
        } else if lines_win && !board.mills(first).is_empty() && !board.mills(second).is_empty() {
            Err(SetupError::TwoWinners)
        } else {
            Ok(position)
        }
    }
}
