//! An online game as the page knows it: the server's latest word, and the player's own move ahead of it.

use rules::{
    Game, Side,
    clock::{Clock, Timestamp},
};
use serde::{Deserialize, Serialize};

use super::saves::Saved;
use crate::wire::GameView;

/// A move that the server has not confirmed. It holds all that is needed to show it with no network.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnsentMove {
    /// The game before the move.
    pub view: GameView,
    pub side: Side,
    pub turn: String,
    /// How far the device's clock was behind the server's.
    pub device_behind_ms: i64,
}

impl Saved for UnsentMove {}

impl UnsentMove {
    /// Whether the game still waits for this move.
    pub fn is_due_in(&self, view: &GameView) -> bool {
        view.id == self.view.id && view.outcome.is_none() && view.game.ply() == self.view.game.ply()
    }
}

/// Answers and pushes may arrive in any order.
pub fn is_news(view: &GameView, known: &GameView) -> bool {
    view.id == known.id && view.revision >= known.revision
}

/// The game on the board. `None` if the server's moves do not replay.
pub fn shown(view: &GameView, unsent: Option<&UnsentMove>) -> Option<Game> {
    let mut game = view.game.replay().ok()?;
    if let Some(unsent) = unsent.filter(|unsent| unsent.is_due_in(view)) {
        // The server will refuse a move that does not fit, and it is then taken back.
        _ = game.play_text(&unsent.turn);
    }
    Some(game)
}

/// The server's clock, in a time that is `behind_ms` behind the server's. An unsent move does not press it.
pub fn clock(view: &GameView, behind_ms: i64) -> Option<Clock> {
    let clock = view.clock?;
    Some(Clock { running_since: clock.running_since.map(|since| Timestamp(since.0 - behind_ms)), ..clock })
}
