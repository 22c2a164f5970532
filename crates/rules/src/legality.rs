//! Says why a move is not among the legal ones.

use crate::{Move, Position, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("pieces in hand must be placed first")]
    MustPlace,
    #[error("there is no piece in hand to place")]
    HandEmpty,
    #[error("the mover has no piece on the starting point")]
    NotOwnPiece,
    #[error("the destination is not a free point")]
    Occupied,
    #[error("a piece slides only to a neighbouring point along a line")]
    NotNeighbour,
    #[error("it would complete a barred mill")]
    BarredMill,
    #[error("it completes a mill and must take a piece")]
    CaptureMissing,
    #[error("it takes a piece without completing a mill")]
    NoMill,
    #[error("there is no enemy piece to take on that point")]
    NotEnemyPiece,
    #[error("a piece in a mill is safe while another stands outside one")]
    Protected,
}

impl Position {
    /// Checks the placement, slide or flight, and leaves the capture aside.
    pub fn check_step(&self, step: Move) -> Result<(), IllegalMove> {
        let placing = self.stage(self.mover()) == Stage::Placing;
        Err(match step.from() {
            _ if self.outcome().is_some() => IllegalMove::GameOver,
            Some(_) if placing => IllegalMove::MustPlace,
            None if !placing => IllegalMove::HandEmpty,
            Some(from) if !self.pieces(self.mover()).contains(from) => IllegalMove::NotOwnPiece,
            _ if !self.free().contains(step.to()) => IllegalMove::Occupied,
            from if !self.reach(from).contains(step.to()) => IllegalMove::NotNeighbour,
            from if !self.destinations(from).contains(step.to()) => IllegalMove::BarredMill,
            _ => return Ok(()),
        })
    }

    pub fn check(&self, turn: Move) -> Result<(), IllegalMove> {
        self.check_step(turn)?;
        Err(match (self.must_capture(turn), turn.capture()) {
            (true, None) => IllegalMove::CaptureMissing,
            (false, Some(_)) => IllegalMove::NoMill,
            (true, Some(taken)) if !self.pieces(!self.mover()).contains(taken) => IllegalMove::NotEnemyPiece,
            (true, Some(taken)) if !self.takeable().contains(taken) => IllegalMove::Protected,
            _ => return Ok(()),
        })
    }
}
