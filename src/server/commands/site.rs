//! What all commands share.

use std::sync::Arc;

use rules::clock::Timestamp;
use tokio_util::task::TaskTracker;

use super::{
    batcher::Batcher,
    health::Health,
    limits::{Limits, Rates},
    passwords::Passwords,
    solution_files::Solutions,
};
use crate::{
    server::{
        events::Hub,
        store::{self, PlayerId, Store, players::Player},
    },
    wire::{GameId, GameView},
};

/// A move on its way to the writer.
#[derive(Clone)]
pub struct TurnRequest {
    pub game: GameId,
    pub player: PlayerId,
    pub ply: usize,
    pub text: String,
    pub arrived_at: Timestamp,
}

pub struct Site {
    pub(in crate::server) store: Arc<Store>,
    pub(in crate::server) hub: Arc<Hub>,
    pub(in crate::server) limits: Limits,
    pub(in crate::server) health: Health,
    /// They must have left before the process does.
    pub(in crate::server) sockets: TaskTracker,
    pub(super) turns: Batcher<TurnRequest, GameView>,
    /// Finds whose session a token's hash is.
    pub(super) sessions: Batcher<String, Option<Player>>,
    pub(super) passwords: Passwords,
    pub(super) solutions: Solutions,
}

impl Site {
    pub(in crate::server) fn new(
        store: Arc<Store>,
        hub: Arc<Hub>,
        turns: Batcher<TurnRequest, GameView>,
        rates: &Rates,
        solutions: Solutions,
    ) -> Site {
        Site {
            sessions: session_batcher(store.clone()),
            store,
            hub,
            limits: Limits::new(rates),
            health: Health::default(),
            sockets: TaskTracker::new(),
            turns,
            passwords: Passwords::new(),
            solutions,
        }
    }

    pub fn has_waiting_move(&self) -> bool {
        self.store.stalls.earliest_waiting_move().is_some()
    }

    pub fn now(&self) -> Timestamp {
        self.store.time.now()
    }
}

fn session_batcher(store: Arc<Store>) -> Batcher<String, Option<Player>> {
    Batcher::start(move |hashes: Vec<String>| {
        let store = store.clone();
        async move {
            let players = store.read(async |db| store::sessions::players(db, &hashes).await).await?;
            Ok(players.into_iter().map(Ok).collect())
        }
    })
}
