use serde::{Deserialize, Serialize};

use crate::wire::{GameId, GameView};

pub type PlayerId = i64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Topic {
    Lobby,
    /// A game, or the invitation that will become it.
    Game(GameId),
    Player(PlayerId),
}

pub enum Event {
    /// A game changed, and here it is.
    Game(Box<GameView>),
    /// Whoever watches the topic must read it again.
    Changed(Topic),
    /// Anything may have changed.
    Resync,
    LeaseLost,
}
