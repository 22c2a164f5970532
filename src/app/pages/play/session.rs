//! The local game, kept in step with storage and so with other tabs.

use std::time::Duration;

use leptos::prelude::*;
use rules::{Game, Variant};

use super::saved;
use crate::{
    app::{
        browser::{
            self,
            storage::{self, Shelf},
        },
        online::{Identity, Outbox, Progress},
        ui::Notices,
    },
    play::{
        ladder::{self, PLACE},
        local_game::{LocalGame, Settings, TurnTime},
        saves::{Found, Slot, Unavailable},
    },
};

const TURN_TIME_SAVED_EVERY: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Session {
    pub variant: Variant,
    pub local: RwSignal<LocalGame>,
    /// Whether another tab made the latest change.
    pub is_following: StoredValue<bool>,
    is_beside: bool,
    clock_runs: StoredValue<bool>,
    slot: StoredValue<Slot>,
    has_warned: StoredValue<bool>,
    notices: Notices,
    identity: Identity,
    outbox: Outbox,
    progress: Progress,
}

impl Session {
    /// `is_beside` chooses the game that is kept beside two friends' own.
    pub fn open(variant: Variant, is_beside: bool) -> Session {
        let fresh = LocalGame::new(browser::random_id(), Game::new(variant), Settings::first_visit(variant));
        let session = Session {
            variant,
            local: RwSignal::new(fresh),
            is_following: StoredValue::new(false),
            is_beside,
            clock_runs: StoredValue::new(false),
            slot: StoredValue::new(Slot::new(&saved::key(variant, is_beside))),
            has_warned: StoredValue::new(false),
            notices: expect_context(),
            identity: expect_context(),
            outbox: expect_context(),
            progress: expect_context(),
        };
        if !session.catch_up() {
            session.save();
        } else if session.local.read_untracked().is_untouched_match() {
            session.play_again();
        }
        session.is_following.set_value(false);
        browser::listen(&window(), "storage", move |_| _ = session.catch_up());
        browser::listen(&window(), "pagehide", move |_| session.save_turn_time());
        browser::every(TURN_TIME_SAVED_EVERY, move || session.save_turn_time());
        on_cleanup(move || session.save_turn_time());
        session
    }

    /// Changes the newest game there is, in whichever tab that was saved.
    pub fn change(self, change: impl FnOnce(&mut LocalGame)) {
        self.catch_up();
        self.apply(change);
    }

    /// For a change that was meant for the game on screen. It is dropped if another tab has moved on.
    pub fn change_as_seen(self, change: impl FnOnce(&mut LocalGame)) {
        if !self.catch_up() {
            self.apply(change);
        }
    }

    pub fn start(self, settings: Settings) {
        self.change(|local| *local = LocalGame::asked_for(browser::random_id(), self.variant, settings));
    }

    pub fn play_again(self) {
        self.change(|local| local.renew(browser::random_id()));
    }

    pub fn run_clock(self, runs: bool) {
        self.save_turn_time();
        self.clock_runs.set_value(runs);
        self.local.update(|local| self.settle_clock(local));
    }

    fn apply(self, change: impl FnOnce(&mut LocalGame)) {
        self.is_following.set_value(false);
        let mut report = None;
        self.local.update(|local| {
            saved::keep_if_finished(local);
            change(local);
            local.claim(self.identity.account.get_untracked());
            self.settle_clock(local);
            report = local.take_report(browser::wall_time());
            local.take_finished(Some(browser::wall_time())).inspect(|finished| finished.keep(&Shelf::Device));
        });
        self.save();
        if let Some((owner, game)) = report {
            self.progress.record(PLACE, |place| ladder::facts_of(place, &game));
            owner.into_iter().for_each(|name| self.outbox.add(name, game.clone()));
        }
        if self.local.read_untracked().has_begun() {
            storage::ask_to_persist();
        }
    }

    fn turn_time_key(self) -> String {
        saved::key(self.variant, self.is_beside).replace("game", "turn-time")
    }

    fn settle_clock(self, local: &mut LocalGame) {
        if let Some(time) = Shelf::Device.recall::<TurnTime>(&self.turn_time_key()) {
            time.charge_to(local);
        }
        local.run_clock(self.clock_runs.get_value(), browser::now());
    }

    /// Takes over what storage holds, if that is news.
    fn catch_up(self) -> bool {
        let found = self
            .slot
            .write_value()
            .read(&Shelf::Device, |local: &LocalGame| local.game.variant() == self.variant);
        match found {
            Ok(Found::New(mut local)) => {
                self.settle_clock(&mut local);
                self.is_following.set_value(true);
                self.local.set(local);
                return true;
            }
            Ok(Found::Same) => {}
            Ok(Found::Unreadable) => self.notices.show(t!(storage_damaged)),
            Err(Unavailable) => self.warn_unsaved(),
        }
        false
    }

    fn save(self) {
        let mut local = self.local.get_untracked();
        local.run_clock(false, browser::now());
        let saved = self.slot.write_value().write(&Shelf::Device, &local);
        saved.unwrap_or_else(|Unavailable| self.warn_unsaved());
    }

    fn save_turn_time(self) {
        let local = self
            .local
            .try_get_untracked()
            .filter(|local| local.clock.is_some_and(|clock| clock.running_since.is_some()));
        if let Some(time) = local.and_then(|local| TurnTime::of(&local, browser::now())) {
            Shelf::Device.remember(&self.turn_time_key(), &time);
        }
    }

    fn warn_unsaved(self) {
        if !self.has_warned.get_value() {
            self.has_warned.set_value(true);
            self.notices.show(t!(storage_unavailable));
        }
    }
}
