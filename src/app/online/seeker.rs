//! The search for an opponent, which goes on while the player plays Zen or watches a game.

use std::time::Duration;

use leptos::prelude::*;

use super::Connection;
use crate::{
    app::{browser, phrases, reactive::effect, router, service, ui::notice::Notices},
    wire::{Address, Error, Pool, calls},
};

const OFFER_ZEN_AFTER: Duration = Duration::from_secs(20);
const RETRY_AFTER: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Seeker {
    pub wanted: RwSignal<Option<Pool>>,
    pub has_waited_long: RwSignal<bool>,
}

impl Seeker {
    pub(super) fn provide() -> Seeker {
        let seeker = Seeker { wanted: RwSignal::new(None), has_waited_long: RwSignal::new(false) };
        effect(move || {
            seeker.has_waited_long.set(false);
            seeker
                .wanted
                .get()
                .map(|_| browser::after(OFFER_ZEN_AFTER, move || seeker.has_waited_long.set(true)))
        });
        service::provide(seeker);
        seeker
    }

    pub fn get() -> Seeker {
        service::get()
    }

    /// Keeps the server's queue in step with what the player wants, across reconnections.
    pub(super) fn follow(self, connection: Connection, route: Memo<Option<Address>>) {
        let (notices, retry) = (Notices::get(), Trigger::new());
        let socket = Memo::new(move |_| connection.you.read().as_ref()?.connection);
        let is_queued =
            Memo::new(move |_| connection.you.read().as_ref().is_some_and(|you| you.seeking.is_some()));
        effect(move || {
            retry.track();
            let (wanted, socket) = (self.wanted.get(), socket.get()?);
            (wanted.is_some() || is_queued.get()).then(|| {
                super::call(calls::seek(socket, wanted), move |answer| match answer {
                    Ok(()) | Err(Error::AlreadyPlaying | Error::NotConnected) => {}
                    Err(Error::Unavailable) => set_timeout(move || retry.notify(), RETRY_AFTER),
                    Err(error) => {
                        notices.show(phrases::error(error));
                        self.wanted.set(None);
                    }
                })
            })
        });

        let mut was_queued = None;
        effect(move || {
            let (wanted, you) = (self.wanted.get(), connection.you.get()?);
            let was_queued_here = std::mem::replace(&mut was_queued, you.connection.zip(you.seeking))
                == you.connection.zip(wanted);
            wanted?;
            let game = you.live_game.map(Address::Game);
            // Without a game, a place that has gone was taken over by another tab.
            if game.is_some() || (was_queued_here && you.seeking.is_none()) {
                self.wanted.set(None);
            }
            game.filter(|game| route.get_untracked().as_ref() != Some(game))
                .map(|game| router::navigate(&game.path()))
        });
    }
}
