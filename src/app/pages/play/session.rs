//! The local game, kept in step with storage and so with other tabs.

use std::{cell::Cell, time::Duration};

use leptos::prelude::*;
use rules::{Game, Variant};

use crate::{
    app::{
        browser::{self, storage, storage::BrowserStorage},
        online::{Identity, outbox},
        router,
        ui::notice::Notices,
    },
    play::{
        local_game::{LocalGame, Opponent, Settings, TurnTime},
        saves::{Found, Slot, Unavailable},
    },
    wire::Address,
};

const TURN_TIME_SAVED_EVERY: Duration = Duration::from_secs(1);

fn game_key(variant: Variant) -> String {
    format!("game.{variant}")
}

pub fn has_unfinished_game(variant: Variant) -> bool {
    storage::recall::<LocalGame>(&game_key(variant))
        .is_some_and(|local| local.game.ply() > 0 && local.outcome().is_none())
}

type Change = Box<dyn FnOnce(&mut LocalGame)>;

thread_local! {
    /// What another page wants done to the saved game as it opens.
    static ON_ARRIVAL: Cell<Option<Change>> = Cell::default();
}

fn go_to_play(variant: Variant, change: Change) {
    ON_ARRIVAL.set(Some(change));
    router::go_within_page(&Address::Play(variant).path());
}

/// Goes to practice against Zen from where this game stands, with the player to move.
pub fn play_on_from(game: Game) {
    go_to_play(
        game.variant(),
        Box::new(|local| *local = LocalGame::taking_over(browser::random_id(), game, local.settings)),
    );
}

fn renew_if_over(local: &mut LocalGame) {
    if local.outcome().is_some() {
        *local = LocalGame::new(browser::random_id(), Game::new(local.game.variant()), local.settings);
    }
}

/// For a link that promises a game: a saved one that is over gives way to a new one.
pub fn expect_to_play() {
    ON_ARRIVAL.set(Some(Box::new(renew_if_over)));
}

/// Goes to a game against Zen: the saved one, unless that is over.
pub fn play_zen(variant: Variant) {
    let against_zen = |local: &mut LocalGame| {
        local.settings.opponent = Opponent::Computer;
        renew_if_over(local);
    };
    go_to_play(variant, Box::new(against_zen));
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
        if let Some(change) = ON_ARRIVAL.take() {
            session.change(change);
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
        let mut report = None;
        self.local.update(|local| {
            change(local);
            self.settle_clock(local);
            report = local.take_report(browser::wall_time());
        });
        self.save();
        if let Some(report) = report {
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
