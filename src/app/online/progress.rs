//! The ladder, puzzles and lessons of whoever plays here. An account's are kept in step with the server.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};

use super::{identity::Identity, server::Server};
use crate::{
    app::{
        browser::{
            self,
            storage::{self, Shelf},
        },
        phrases,
        ui::Notices,
    },
    calls,
    play::journal::{Fact, Journal},
    wire::{Error, Facts},
};

const RETRY_AFTER: Duration = Duration::from_secs(15);

#[derive(Clone, Copy)]
pub struct Progress {
    journal: StoredValue<Journal>,
    account: Memo<Option<i64>>,
    changed: Trigger,
    recorded: Trigger,
    server: Server,
    notices: Notices,
}

impl Progress {
    pub(super) fn new() -> Progress {
        let identity: Identity = expect_context();
        let progress = Progress {
            journal: StoredValue::new(Journal::of(None)),
            account: Memo::new(move |_| identity.account.read().as_ref()?.id),
            changed: Trigger::new(),
            recorded: Trigger::new(),
            server: expect_context(),
            notices: expect_context(),
        };
        browser::listen(&window(), "storage", move |_| progress.changed.notify());
        let online = browser::is_online();
        let visible = browser::visibility();
        Effect::new(move || {
            progress.recorded.track();
            visible.track();
            if let Some(account) = progress.account.get().filter(|_| online.get()) {
                spawn_local_scoped_with_cancellation(progress.synchronise(account));
            }
        });
        Effect::new(move || {
            if let Some(id) = identity.deleted.get().and_then(|deleted| deleted.id) {
                Journal::of(Some(id)).erase(&Shelf::Device);
            }
        });
        progress
    }

    /// The journal of whoever is signed in now.
    fn journal(self) -> impl std::ops::DerefMut<Target = Journal> {
        let account = self.account.get_untracked();
        let mut journal = self.journal.write_value();
        if journal.account != account {
            *journal = Journal::of(account);
            if account.is_some() {
                journal.adopt_visitor(&Shelf::Device);
            }
        }
        journal
    }

    /// Reactive.
    pub fn read<T>(self, topic: &str, look: impl FnOnce(&Facts) -> T) -> T {
        self.changed.track();
        self.account.track();
        look(self.journal().topic(&Shelf::Device, topic))
    }

    /// `achieved` is given the topic as it stands.
    pub fn record(self, topic: &str, achieved: impl FnOnce(&Facts) -> Vec<Fact>) {
        let facts = achieved(self.journal().topic(&Shelf::Device, topic));
        self.keep(&facts);
    }

    pub fn keep(self, facts: &[Fact]) {
        if self.journal().record(&Shelf::Device, facts).is_err() {
            self.notices.show(t!(progress_unsaved));
        }
        storage::ask_to_persist();
        self.changed.notify();
        self.recorded.notify();
    }

    async fn synchronise(self, account: i64) {
        let is_current = move || self.account.get_untracked() == Some(account);
        while is_current() {
            let (sent, since) = self.journal().unsent(&Shelf::Device);
            match self.server.call(calls::sync_progress(account, sent.clone(), since)).await {
                Ok(news) if is_current() => {
                    let is_news = news.facts != sent;
                    let is_done = self.journal().settle(&Shelf::Device, &sent, news);
                    if is_news {
                        self.changed.notify();
                    }
                    if is_done {
                        return;
                    }
                }
                Err(error @ Error::ProgressFull) => return self.notices.show(phrases::error(error)),
                _ => browser::sleep(RETRY_AFTER).await,
            }
        }
    }
}
