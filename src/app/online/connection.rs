//! The page's one socket. It is open while a page needs it, and opens again whenever it is lost.

use std::time::Duration;

use leptos::prelude::*;
use rules::clock::Timestamp;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WebSocket};

use super::{Identity, Seeker};
use crate::{
    app::{
        browser::{self, offline},
        reactive::effect,
        service,
        ui::notice::Notices,
    },
    wire::{self, Address, BEAT_PERIOD, GameId, LobbyView, Push, You},
};

const CHECKED_EVERY: Duration = Duration::from_millis(250);
const LONGEST_SILENCE: Duration = BEAT_PERIOD.saturating_add(Duration::from_secs(3));
const SHORTEST_RETRY: Duration = Duration::from_millis(400);

#[derive(Clone, Copy)]
pub struct Connection {
    /// `None` until the server has greeted the current socket.
    pub you: RwSignal<Option<You>>,
    /// The player's live game, as last heard.
    pub own_game: Memo<Option<GameId>>,
    /// Whether the socket was lost and is not back yet.
    pub is_lost: RwSignal<bool>,
    pub lobby: RwSignal<Option<LobbyView>>,
    /// The latest word on a game or an invitation.
    pub watched: RwSignal<Option<(GameId, Push)>>,
    /// How far the page's own time is behind the server's.
    pub behind_ms: RwSignal<i64>,
    identity: Identity,
    notices: Notices,
}

impl Connection {
    pub(super) fn provide(route: Memo<Option<Address>>, identity: Identity, seeker: Seeker) -> Connection {
        let you = RwSignal::new(None::<You>);
        let connection = Connection {
            you,
            own_game: Memo::new(move |known| you.get().map_or(known.copied().flatten(), |you| you.live_game)),
            is_lost: RwSignal::new(false),
            lobby: RwSignal::new(None),
            watched: RwSignal::new(None),
            behind_ms: RwSignal::new(0),
            identity,
            notices: Notices::get(),
        };
        let watching = Memo::new(move |_| match route.get() {
            Some(Address::Game(id)) => Some(Some(id)),
            Some(Address::Online) => Some(None),
            _ => (connection.own_game.get().is_some() || seeker.wanted.get().is_some()).then_some(None),
        });
        let again = Trigger::new();
        effect(move || {
            again.track();
            _ = identity.session.get();
            connection.you.set(None);
            connection.open(watching.get()?, again)
        });
        service::provide(connection);
        connection
    }

    pub fn get() -> Connection {
        service::get()
    }

    pub fn server_time(self) -> Timestamp {
        Timestamp(browser::now().0 + self.behind_ms.get_untracked())
    }

    fn open(self, game: Option<GameId>, again: Trigger) -> Option<()> {
        let query = game.map(|id| format!("?game={id}")).unwrap_or_default();
        let origin = location().origin().ok()?.replacen("http", "ws", 1);
        let socket = WebSocket::new(&format!("{origin}{}/socket{query}", wire::PREFIX)).ok()?;

        // The wall clock runs on while a device sleeps, so a tab that wakes finds its socket overdue.
        let give_up_at = StoredValue::new(browser::wall_time() + LONGEST_SILENCE);
        let has_time = StoredValue::new(false);
        browser::listen(&socket, "message", move |event| {
            give_up_at.set_value(browser::wall_time() + LONGEST_SILENCE);
            match serde_json::from_str(
                &event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default(),
            ) {
                Ok(Push::Beat(time)) => {
                    self.learn_time(time, std::mem::replace(&mut *has_time.write_value(), true))
                }
                Ok(push) => self.receive(game, push),
                // A later server of this protocol may say things that this page has no use for.
                Err(_) => {}
            }
        });
        browser::listen(&socket, "close", move |_| {
            // The spread keeps a restarted server from meeting every page at once.
            give_up_at.set_value(
                browser::wall_time() + SHORTEST_RETRY + Duration::from_millis(browser::random_id() % 1000),
            );
            self.is_lost.set(true);
        });
        browser::listen(&window(), "online", move |_| again.notify());
        browser::every(CHECKED_EVERY, move || {
            let (now, due) = (browser::wall_time(), give_up_at.get_value());
            if now >= due || due.since(now) > 2 * LONGEST_SILENCE {
                self.is_lost.set(true);
                again.notify();
            }
        });
        let socket = StoredValue::new_local(socket);
        on_cleanup(move || _ = socket.try_with_value(WebSocket::close));
        Some(())
    }

    /// A beat is always a little late, so the one that shows the greatest lead is the truest.
    fn learn_time(self, server: Timestamp, has_earlier: bool) {
        let behind = server.0 - browser::now().0;
        if !has_earlier || behind > self.behind_ms.get_untracked() {
            self.behind_ms.set(behind);
        }
    }

    fn receive(self, game: Option<GameId>, push: Push) {
        match push {
            Push::You(you) => {
                self.is_lost.set(false);
                if you.connection.is_none() && self.identity.name.read_untracked().is_some() {
                    self.identity.check();
                }
                self.you.set(Some(you));
            }
            Push::Lobby(lobby) => self.lobby.set(Some(lobby)),
            Push::Outdated => offline::update(self.notices),
            // The next socket finds out whether this browser has a newer session.
            Push::SignedOut | Push::Beat(_) => {}
            Push::Game(_) | Push::Invitation(_) | Push::Missing => {
                self.watched.set(game.map(|id| (id, push)))
            }
        }
    }
}
