//! A signed-in player's finished games against Zen, kept until the server has them.

use std::time::Duration;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::Identity;
use crate::{
    app::{
        browser::{self, storage},
        reactive::effect,
    },
    play::saves::Saved,
    wire::{Error, ZenGame, calls},
};

const KEY: &str = "outbox";
const RETRY_EVERY: Duration = Duration::from_secs(15);

/// Each game with the name of whoever played it.
#[derive(Default, Serialize, Deserialize)]
struct Waiting(Vec<(String, ZenGame)>);

impl Saved for Waiting {
    const VERSION: u32 = 1;
}

fn edit(change: impl FnOnce(&mut Vec<(String, ZenGame)>)) {
    let mut waiting: Waiting = storage::recall(KEY).unwrap_or_default();
    change(&mut waiting.0);
    storage::remember(KEY, &waiting);
}

pub fn add(identity: Identity, game: ZenGame) {
    if let Some(name) = identity.name.get_untracked() {
        edit(|waiting| waiting.push((name.clone(), game.clone())));
        send(identity, (name, game));
    }
}

/// For an account that was deleted, so that nothing of it stays on this device.
pub fn forget(name: &str) {
    edit(|waiting| waiting.retain(|(player, _)| player != name));
}

fn send(identity: Identity, entry: (String, ZenGame)) {
    if window().navigator().on_line() {
        leptos::task::spawn_local(async move {
            if matches!(
                calls::report_zen_game(entry.0.clone(), entry.1.clone()).await,
                Ok(_) | Err(Error::Malformed)
            ) {
                edit(|waiting| waiting.retain(|each| *each != entry));
                send_next(identity);
            }
        });
    }
}

fn send_next(identity: Identity) {
    let waiting = storage::recall::<Waiting>(KEY).unwrap_or_default().0;
    let own = waiting.into_iter().find(|(name, _)| Some(name) == identity.name.read_untracked().as_ref());
    if let Some(entry) = own {
        send(identity, entry);
    }
}

pub(super) fn keep_sending(identity: Identity) {
    effect(move || identity.name.get().map(|_| send_next(identity)));
    browser::listen(&window(), "online", move |_| send_next(identity));
    browser::every(RETRY_EVERY, move || send_next(identity));
}
