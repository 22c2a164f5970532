//! A host on a phone leaves the page to send the link, so an acceptance waits for their return,
//! through a reload or a cut in the network.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};
use serde::{Deserialize, Serialize};

use crate::{
    app::{
        browser::{self, storage::Shelf},
        online::{Connection, Identity, Server},
        phrases,
        ui::Notices,
    },
    calls,
    play::saves::Saved,
    wire::{self, Error, GameId},
};

const KEY: &str = "accepting";
const LOOK_FOR_HOST_EVERY: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Terms {
    game: GameId,
    /// As the player was told when they accepted.
    rated: bool,
}

impl Saved for Terms {}

#[derive(Clone, Copy)]
pub struct Acceptance {
    game: GameId,
    terms: RwSignal<Option<Terms>>,
    /// Why the game has not started, once the server has been asked.
    pub hindrance: RwSignal<Option<Error>>,
    connection: Connection,
    identity: Identity,
    server: Server,
    notices: Notices,
}

impl Acceptance {
    pub fn new(game: GameId) -> Acceptance {
        let kept = Shelf::Tab.recall::<Option<Terms>>(KEY).flatten().filter(|terms| terms.game == game);
        let acceptance = Acceptance {
            game,
            terms: RwSignal::new(kept),
            hindrance: RwSignal::new(kept.map(|_| Error::HostIsAway)),
            connection: expect_context(),
            identity: expect_context(),
            server: expect_context(),
            notices: expect_context(),
        };
        Effect::new(move || {
            // A game must not start for a friend who has switched away in turn.
            if let Some(terms) = acceptance.terms.get().filter(|_| acceptance.connection.is_present.get()) {
                spawn_local_scoped_with_cancellation(acceptance.keep_asking(terms));
            }
        });
        acceptance
    }

    fn set(self, terms: Option<Terms>) {
        Shelf::Tab.remember(KEY, &terms);
        self.terms.set(terms);
    }

    pub fn give(self, rated: bool) {
        self.set(Some(Terms { game: self.game, rated }));
    }

    /// A new socket tells the host that nobody waits, and learns the terms again.
    pub fn withdraw(self) {
        self.set(None);
        self.hindrance.set(None);
        self.connection.reopen();
    }

    async fn ask(self, terms: Terms) -> wire::Result<()> {
        if !self.identity.has_session.get_untracked() {
            self.server.call(calls::become_guest()).await?;
            self.identity.became_guest();
        }
        self.server.call(calls::accept(terms.game, terms.rated)).await
    }

    async fn keep_asking(self, terms: Terms) {
        loop {
            match self.ask(terms).await {
                Ok(()) => return self.set(None),
                Err(error @ (Error::HostIsAway | Error::Unavailable)) => self.hindrance.set(Some(error)),
                Err(error) => {
                    self.notices.show(phrases::error(error));
                    return self.withdraw();
                }
            }
            browser::sleep(LOOK_FOR_HOST_EVERY).await;
        }
    }
}
