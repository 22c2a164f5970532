//! The search for an opponent, which goes on while the player plays Zen, watches a game or reloads.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};

use super::{connection::Connection, identity::Identity, server::Server};
use crate::{
    app::{
        browser::{self, storage::Shelf},
        phrases,
        ui::{Notices, use_address, use_go},
    },
    calls,
    play::saves::Saved,
    wire::{Address, Error, Pool},
};

const KEY: &str = "seeking";
const OFFER_ZEN_AFTER: Duration = Duration::from_secs(20);
const RETRY_AFTER: Duration = Duration::from_secs(1);

impl Saved for Pool {}

/// A place in the queue belongs to one socket.
#[derive(Clone, Copy, PartialEq)]
struct Place {
    socket: i64,
    pool: Pool,
}

#[derive(Clone, Copy)]
pub struct Seeker {
    pub wanted: RwSignal<Option<Pool>>,
    pub has_waited_long: RwSignal<bool>,
    connection: Connection,
    server: Server,
    notices: Notices,
}

impl Seeker {
    pub(super) fn new() -> Seeker {
        let seeker = Seeker {
            wanted: RwSignal::new(Shelf::Tab.recall::<Option<Pool>>(KEY).flatten()),
            has_waited_long: RwSignal::new(false),
            connection: expect_context(),
            server: expect_context(),
            notices: expect_context(),
        };
        Effect::new(move || {
            let wanted = seeker.wanted.get();
            Shelf::Tab.remember(KEY, &wanted);
            seeker.has_waited_long.set(false);
            if wanted.is_some() {
                browser::after(OFFER_ZEN_AFTER, move || seeker.has_waited_long.set(true));
            }
        });
        let identity: Identity = expect_context();
        Effect::new(move || {
            if identity.account.read().is_none() {
                seeker.wanted.set(None);
            }
        });
        seeker.tell_server();
        seeker.follow_server();
        seeker
    }

    /// Keeps the server's queue in step with what the player wants, across reconnections.
    fn tell_server(self) {
        let you = self.connection.you;
        let socket = Memo::new(move |_| you.read().as_ref()?.connection);
        let is_queued = Memo::new(move |_| you.read().as_ref().is_some_and(|you| you.seeking.is_some()));
        Effect::new(move || {
            let wanted = self.wanted.get();
            let Some(socket) = socket.get() else { return };
            if wanted.is_some() || is_queued.get() {
                spawn_local_scoped_with_cancellation(self.seek(socket, wanted));
            }
        });
    }

    async fn seek(self, socket: i64, wanted: Option<Pool>) {
        loop {
            match self.server.call(calls::seek(socket, wanted)).await {
                Ok(()) | Err(Error::AlreadyPlaying | Error::NotConnected) => return,
                Err(Error::Unavailable) => browser::sleep(RETRY_AFTER).await,
                Err(error) => {
                    self.notices.show(phrases::error(error));
                    return self.wanted.set(None);
                }
            }
        }
    }

    /// Goes to the game once there is one, and gives up a place that another tab has taken over.
    fn follow_server(self) {
        let here = use_address();
        let go = use_go();
        Effect::new(move |earlier: Option<Option<Place>>| {
            let wanted = self.wanted.get()?;
            let you = self.connection.you.get()?;
            if let Some(game) = you.live_game.map(Address::Game) {
                self.wanted.set(None);
                if here.get_untracked().as_ref() != Some(&game) {
                    go.run(game.path());
                }
                return None;
            }
            let socket = you.connection?;
            let held = you.seeking.map(|pool| Place { socket, pool });
            let had_wanted_place = earlier.flatten() == Some(Place { socket, pool: wanted });
            if had_wanted_place && held.is_none() {
                self.wanted.set(None);
            }
            held
        });
    }
}
