//! The local game, kept in step with storage and so with other tabs.

use std::{sync::Mutex, time::Duration};

use leptos::prelude::*;
use rules::{Game, Variant};

use crate::{
    api::route::Route,
    app::{
        browser::{self, storage, storage::BrowserStorage},
        online::{Identity, outbox},
        router,
        ui::notice::Notices,
    },
    play::{
        local_game::{LocalGame, Settings, TurnTime},
        saves::{Found, Slot, Unavailable},
    },
};

const TURN_TIME_SAVED_EVERY: Duration = Duration::from_secs(1);

fn game_key(variant: Variant) -> String {
    format!("game.{variant}")
}

pub fn has_unfinished_game(variant: Variant) -> bool {
    storage::recall::<LocalGame>(&game_key(variant))
        .is_some_and(|local| local.game.ply() > 0 && local.outcome().is_none())
}

/// A game that waits to replace the saved one. It travels in memory, since storage may be blocked.
static HANDED_OVER: Mutex<Option<Game>> = Mutex::new(None);

/// Goes to practice against Zen from where this game stands, with the player to move.
pub fn play_on_from(game: Game) {
    let path = Route::Play(game.variant()).path();
    if let Ok(mut waiting) = HANDED_OVER.lock() {
        *waiting = Some(game);
    }
    router::go_within_page(&path);
}

#[derive(Clone, Copy)]
pub struct Session {
    pub variant: Variant,
    pub local: RwSignal<LocalGame>,
    /// Whether another tab made the latest change.
    pub is_following: StoredValue<bool>,
    clock_runs: StoredValue<bool>,
    slot: StoredValue<Slot>,
    has_warned: StoredValue<bool>,
    notices: Notices,
    identity: Identity,
}

impl Session {
    pub fn open(variant: Variant) -> Session {
        let fresh = LocalGame::new(browser::random_id(), Game::new(variant), Settings::first_visit(variant));
        let session = Session {
            variant,
            local: RwSignal::new(fresh),
            is_following: StoredValue::new(false),
            clock_runs: StoredValue::new(false),
            slot: StoredValue::new(Slot::new(&game_key(variant))),
            has_warned: StoredValue::new(false),
            notices: Notices::get(),
            identity: Identity::get(),
        };
        if !session.catch_up() {
            session.save();
        }
        if let Some(game) = HANDED_OVER.lock().ok().and_then(|mut waiting| waiting.take()) {
            session
                .change(|local| *local = LocalGame::taking_over(browser::random_id(), game, local.settings));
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
        self.change(|local| *local = LocalGame::new(browser::random_id(), Game::new(self.variant), settings));
    }

    pub fn run_clock(self, runs: bool) {
        self.save_turn_time();
        self.clock_runs.set_value(runs);
        self.local.update(|local| self.settle_clock(local));
    }

    fn apply(self, change: impl FnOnce(&mut LocalGame)) {
        self.is_following.set_value(false);
        let was_over = self.local.read_untracked().outcome().is_some();
        self.local.update(|local| {
            change(local);
            self.settle_clock(local);
        });
        self.save();
        if let Some(report) = self.local.read_untracked().report(browser::wall_time()).filter(|_| !was_over) {
            outbox::add(self.identity, report);
        }
    }

    fn turn_time_key(self) -> String {
        format!("turn-time.{}", self.variant)
    }

    fn settle_clock(self, local: &mut LocalGame) {
        if let Some(time) = storage::recall::<TurnTime>(&self.turn_time_key()) {
            time.charge_to(local);
        }
        local.run_clock(self.clock_runs.get_value(), browser::now());
    }

    /// Takes over what storage holds, if that is news.
    fn catch_up(self) -> bool {
        let found = self
            .slot
            .write_value()
            .read(&BrowserStorage, |local: &LocalGame| local.game.variant() == self.variant);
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
        let saved = self.slot.write_value().write(&BrowserStorage, &local);
        saved.unwrap_or_else(|Unavailable| self.warn_unsaved());
    }

    fn save_turn_time(self) {
        let local = self
            .local
            .try_get_untracked()
            .filter(|local| local.clock.is_some_and(|clock| clock.running_since.is_some()));
        if let Some(time) = local.and_then(|local| TurnTime::of(&local, browser::now())) {
            storage::remember(&self.turn_time_key(), &time);
        }
    }

    fn warn_unsaved(self) {
        if !std::mem::replace(&mut *self.has_warned.write_value(), true) {
            self.notices.show(t!(storage_unavailable));
        }
    }
}
