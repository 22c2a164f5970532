//! A move that leaves a complete mill and completes another bars every mill it broke, for that
//! player's next turn only.

use crate::{Board, Move, Points, Position};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bar {
    /// The broken mills, which all pass through the vacated point.
    pub(crate) mills: Points,
}

impl Bar {
    /// The bar that a mill-closing `turn` leaves on its mover.
    #[inline]
    pub(crate) fn after_closing(position: &Position, turn: Move) -> Bar {
        let board = position.board();
        let own = position.pieces(position.mover());
        match turn.from() {
            Some(vacated) if position.variant().barred_mill && board.mills(own).contains(vacated) => {
                Bar { mills: board.mills_through(own, vacated).flatten().collect() }
            }
            _ => Bar::default(),
        }
    }

    /// Where one more piece beside `standing` would complete a barred mill.
    #[inline]
    pub(crate) fn forbids(self, board: &Board, standing: Points) -> Points {
        if self.mills.is_empty() {
            return Points::NONE;
        }
        board.closing_points(standing & self.mills) & self.mills
    }
}
