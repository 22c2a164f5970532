//! An online game as the page knows it: the server's latest word, and the player's own move ahead of it.

use rules::{
    Game, Move,
    clock::{Clock, Timestamp},
};

use crate::wire::GameView;

/// A move that is shown but not yet confirmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pending {
    pub ply: usize,
    pub turn: Move,
    /// In the server's time.
    pub made_at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OnlineGame {
    pub view: GameView,
    pub pending: Option<Pending>,
}

impl OnlineGame {
    pub fn new(view: GameView) -> OnlineGame {
        OnlineGame { view, pending: None }
    }

    /// Answers and pushes may arrive in any order, so an older view is ignored.
    pub fn receive(&mut self, view: GameView) {
        if view.id == self.view.id && view.revision >= self.view.revision {
            self.pending =
                self.pending.filter(|pending| view.outcome.is_none() && view.game.ply() == pending.ply);
            self.view = view;
        }
    }

    pub fn play(&mut self, turn: Move, now: Timestamp) {
        self.pending.get_or_insert(Pending { ply: self.view.game.ply(), turn, made_at: now });
    }

    pub fn take_back(&mut self, refused: Pending) {
        self.pending.take_if(|pending| *pending == refused);
    }

    pub fn shown(&self) -> Game {
        let mut game = self.view.game.replay().unwrap_or_else(|_| Game::new(self.view.game.variant));
        _ = self.pending.map(|pending| game.play(pending.turn));
        game
    }

    /// The clock in a time that is `behind_ms` behind the server's.
    pub fn clock(&self, behind_ms: i64) -> Option<Clock> {
        let clock = self
            .view
            .clock
            .map(|clock| self.pending.map_or(clock, |pending| clock.pressed(pending.made_at)))?;
        Some(Clock {
            running_since: clock.running_since.map(|since| Timestamp(since.0 - behind_ms)),
            ..clock
        })
    }
}
