//! Who is signed in. That is remembered, so that it is known offline and in other tabs.

use leptos::{prelude::*, task::spawn_local};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::calling::in_time;
use crate::{
    app::{
        browser::{self, storage::Shelf},
        ui::Notices,
    },
    calls,
    play::{
        credit::Owner,
        saves::{Saved, Upgrade},
    },
    wire::{Account, Error},
};

const KEY: &str = "account";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Remembered {
    account: Option<Owner>,
    is_guest: bool,
    /// Changes with the session's cookie, which an open socket does not notice by itself.
    session: u64,
}

impl Saved for Remembered {
    const UPGRADES: &[Upgrade] = &[name_becomes_account];
}

fn name_becomes_account(old: Value) -> Option<Value> {
    let account = old.get("name")?.as_str().map(|name| json!({ "id": null, "name": name }));
    Some(json!({ "account": account, "is_guest": false, "session": old.get("session")? }))
}

#[derive(Clone, Copy)]
pub struct Identity {
    remembered: RwSignal<Remembered>,
    pub account: Memo<Option<Owner>>,
    pub name: Memo<Option<String>>,
    pub session: Memo<u64>,
    /// An account's or a guest's.
    pub has_session: Memo<bool>,
    /// The session ended, and not at this player's wish.
    pub was_signed_out: RwSignal<bool>,
    /// An account that is known to have been deleted.
    pub deleted: RwSignal<Option<Owner>>,
    /// How many calls that may change the session are under way.
    changes: StoredValue<u32>,
    notices: Notices,
}

impl Identity {
    pub(super) fn new() -> Identity {
        let remembered = RwSignal::new(Shelf::Device.recall::<Remembered>(KEY).unwrap_or_default());
        let identity = Identity {
            remembered,
            account: Memo::new(move |_| remembered.read().account.clone()),
            name: Memo::new(move |_| remembered.get().account.map(|account| account.name)),
            session: Memo::new(move |_| remembered.read().session),
            has_session: Memo::new(move |_| remembered.with(|it| it.is_guest || it.account.is_some())),
            was_signed_out: RwSignal::new(false),
            deleted: RwSignal::new(None),
            changes: StoredValue::new(0),
            notices: expect_context(),
        };
        browser::listen(&window(), "storage", move |_| identity.follow_other_tab());
        let online = browser::is_online();
        Effect::new(move || {
            if online.get() {
                identity.check();
            }
        });
        identity
    }

    fn follow_other_tab(self) {
        let Some(stored) = Shelf::Device.recall::<Remembered>(KEY) else { return };
        if stored != self.remembered.get_untracked() {
            self.was_signed_out.set(stored.account.is_none() && self.account.read_untracked().is_some());
            self.remembered.set(stored);
        }
    }

    fn remember(self, account: Option<Owner>, is_guest: bool) {
        let remembered = Remembered { account, is_guest, session: browser::random_id() };
        Shelf::Device.remember(KEY, &remembered);
        self.remembered.set(remembered);
        self.was_signed_out.set(false);
    }

    /// Call one of these whenever the session's cookie has changed.
    pub fn signed_in(self, Account { id, name }: Account) {
        self.remember(Some(Owner { id: Some(id), name }), false);
    }

    pub fn became_guest(self) {
        self.remember(None, true);
    }

    pub fn signed_out(self) {
        self.remember(None, false);
    }

    pub(super) fn was_deleted(self, account: Owner) {
        self.signed_out();
        self.deleted.set(Some(account));
        self.notices.show(t!(account_deleted));
    }

    /// The socket may tell of such a call before its answer does. If no answer comes, the server is asked.
    pub(super) async fn while_changing<T>(self, change: impl Future<Output = T>) -> T {
        *self.changes.write_value() += 1;
        let outcome = change.await;
        *self.changes.write_value() -= 1;
        self.check();
        outcome
    }

    /// Asks the server, since a session can end elsewhere.
    /// Empty for a player who is not signed in.
    pub fn own_name(self) -> String {
        self.account.get().map(|account| account.name).unwrap_or_default()
    }

    pub fn check(self) {
        let asked_about = self.session.get_untracked();
        let is_current = move || self.changes.get_value() == 0 && asked_about == self.session.get_untracked();
        spawn_local(async move {
            let Ok(actual) = in_time(calls::who_am_i()).await else { return };
            match (actual, self.account.get_untracked()) {
                _ if !is_current() => {}
                (Some(actual), known) if known.as_ref().and_then(|known| known.id) != Some(actual.id) => {
                    self.signed_in(actual)
                }
                (None, Some(known)) => {
                    let profile = in_time(calls::player_profile(known.name.clone())).await;
                    if is_current() {
                        self.lose(known, matches!(profile, Err(Error::NotFound)));
                    }
                }
                _ => {}
            }
        });
    }

    fn lose(self, account: Owner, is_deleted: bool) {
        if is_deleted {
            return self.was_deleted(account);
        }
        self.signed_out();
        self.was_signed_out.set(true);
        self.notices.show(t!(signed_out));
    }
}
