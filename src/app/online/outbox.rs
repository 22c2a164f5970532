//! A signed-in player's finished games against Zen, kept until the server has them.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};
use serde::{Deserialize, Serialize};

use super::{identity::Identity, server::Server};
use crate::{
    app::{
        browser::{self, storage::Shelf},
        phrases,
        ui::Notices,
    },
    calls,
    play::saves::{Saved, Upgrade},
    wire::{Error, ZenGame},
};

const KEY: &str = "outbox";
const RETRY_AFTER: Duration = Duration::from_secs(15);

/// Each game with the name of whoever began it.
#[derive(Default, Serialize, Deserialize)]
struct Waiting(Vec<(String, ZenGame)>);

impl Saved for Waiting {
    /// The fields that version 2 adds have defaults.
    const UPGRADES: &[Upgrade] = &[Some];
}

fn waiting() -> Vec<(String, ZenGame)> {
    Shelf::Device.recall::<Waiting>(KEY).unwrap_or_default().0
}

fn keep_only(is_kept: impl Fn(&(String, ZenGame)) -> bool) {
    Shelf::Device.remember(KEY, &Waiting(waiting().into_iter().filter(is_kept).collect()));
}

#[derive(Clone, Copy)]
pub struct Outbox {
    added: Trigger,
    server: Server,
    notices: Notices,
}

impl Outbox {
    pub(super) fn new() -> Outbox {
        let outbox = Outbox { added: Trigger::new(), server: expect_context(), notices: expect_context() };
        let identity: Identity = expect_context();
        let online = browser::is_online();
        Effect::new(move || {
            outbox.added.track();
            if let Some(name) = identity.name.get().filter(|_| online.get()) {
                spawn_local_scoped_with_cancellation(outbox.send_all(name));
            }
        });
        // Nothing of a deleted account stays on this device.
        Effect::new(move || {
            if let Some(deleted) = identity.deleted.get() {
                keep_only(|(name, _)| *name != deleted.name);
            }
        });
        outbox
    }

    pub fn add(self, name: String, game: ZenGame) {
        let mut all = waiting();
        all.push((name, game));
        Shelf::Device.remember(KEY, &Waiting(all));
        self.added.notify();
    }

    async fn send_all(self, name: String) {
        while let Some(entry) = waiting().into_iter().find(|(owner, _)| *owner == name) {
            match self.server.call(calls::report_zen_game(name.clone(), entry.1.clone())).await {
                // With `NotYourGame`, the account that began it is gone, and another has its name.
                Ok(_) | Err(Error::NotYourGame) => keep_only(|each| *each != entry),
                Err(error @ (Error::Malformed | Error::GameTooLong)) => {
                    self.notices.show(phrases::error(error));
                    keep_only(|each| *each != entry);
                }
                Err(error @ Error::HistoryFull) => return self.notices.show(phrases::error(error)),
                Err(_) => browser::sleep(RETRY_AFTER).await,
            }
        }
    }
}
