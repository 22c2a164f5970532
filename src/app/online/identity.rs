//! Who is signed in. The name is remembered, so that it is known offline and in other tabs.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    app::{
        browser::{self, storage},
        service,
    },
    play::saves::Saved,
    wire::calls,
};

const KEY: &str = "account";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Remembered {
    name: Option<String>,
    /// Changes with the session's cookie, which an open socket does not notice by itself.
    session: u64,
}

impl Saved for Remembered {
    const VERSION: u32 = 1;
}

#[derive(Clone, Copy)]
pub struct Identity {
    remembered: RwSignal<Remembered>,
    pub name: Memo<Option<String>>,
    pub session: Memo<u64>,
}

impl Identity {
    pub(super) fn provide() -> Identity {
        let remembered = RwSignal::new(storage::recall::<Remembered>(KEY).unwrap_or_default());
        let (name, session) =
            (Memo::new(move |_| remembered.get().name), Memo::new(move |_| remembered.read().session));
        let identity = Identity { remembered, name, session };
        browser::listen(&window(), "storage", move |_| {
            storage::recall(KEY).map_or((), |stored| remembered.set(stored))
        });
        if window().navigator().on_line() {
            identity.check();
        }
        service::provide(identity);
        identity
    }

    pub fn get() -> Identity {
        service::get()
    }

    /// Call this whenever the session's cookie has changed.
    pub fn set(self, name: Option<String>) {
        let remembered = Remembered { name, session: browser::random_id() };
        storage::remember(KEY, &remembered);
        self.remembered.set(remembered);
    }

    /// Asks the server, since a session can end elsewhere.
    pub fn check(self) {
        let asked_about = self.session.get_untracked();
        super::call(calls::who_am_i(), move |answer| {
            if let Ok(name) = answer.map(|account| account.map(|account| account.name))
                && asked_about == self.session.get_untracked()
                && name != self.name.get_untracked()
            {
                self.set(name);
            }
        });
    }
}
