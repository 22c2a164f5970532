//! The page's one socket. It is open while a person could see the page and there is something to hear of.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use gloo_net::websocket::{Message, futures::WebSocket};
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};
use rules::clock::Timestamp;

use super::{identity::Identity, server::Server};
use crate::{
    app::{
        browser::{self, storage::Shelf},
        ui::use_address,
    },
    play::{online_game::is_news, saves::Saved},
    wire::{self, Address, BEAT_PERIOD, Error, GameId, GameView, HERE, LobbyView, Push, You},
};

const LONGEST_SILENCE: Duration = BEAT_PERIOD.saturating_add(Duration::from_secs(3));
const SHORTEST_RETRY: Duration = Duration::from_millis(400);
/// For a socket that only brings news to a page that works without it.
const SLOWEST_RETRY: Duration = Duration::from_secs(8);
const UNSEEN_KEY: &str = "unseen-game";

impl Saved for GameId {}

#[derive(Clone, Copy, PartialEq)]
enum Watching {
    Game(GameId),
    Lobby,
    /// Only what concerns the player.
    News,
}

#[derive(Clone, Copy)]
pub struct Connection {
    /// `None` until the server has greeted the current socket.
    pub you: RwSignal<Option<You>>,
    /// The same, but kept while the socket is away.
    pub last_heard: RwSignal<You>,
    /// A game of the player's whose end they have not seen.
    pub unseen_game: RwSignal<Option<GameId>>,
    /// Whether the socket was lost and is not back yet.
    pub is_lost: RwSignal<bool>,
    pub is_present: Memo<bool>,
    pub lobby: RwSignal<Option<LobbyView>>,
    /// The latest word on a game or an invitation.
    pub watched: RwSignal<Option<(GameId, Push)>>,
    /// How far the page's own time is behind the server's.
    pub behind_ms: RwSignal<i64>,
    again: Trigger,
    /// By the device's clock, which runs on while it sleeps.
    heard_at: StoredValue<Timestamp>,
    identity: Identity,
    server: Server,
}

impl Connection {
    pub(super) fn new() -> Connection {
        let connection = Connection {
            you: RwSignal::new(None),
            last_heard: RwSignal::default(),
            unseen_game: RwSignal::new(Shelf::Device.recall::<Option<GameId>>(UNSEEN_KEY).flatten()),
            is_lost: RwSignal::new(false),
            is_present: browser::presence(),
            lobby: RwSignal::new(None),
            watched: RwSignal::new(None),
            behind_ms: RwSignal::new(0),
            again: Trigger::new(),
            heard_at: StoredValue::new(browser::wall_time()),
            identity: expect_context(),
            server: expect_context(),
        };
        connection.follow_the_page();
        connection.note_unseen_games();
        connection
    }

    fn follow_the_page(self) {
        let here = use_address();
        let online = browser::is_online();
        let watching = Memo::new(move |_| match here.get() {
            Some(Address::Game(id)) => Some(Watching::Game(id)),
            Some(Address::Online) => Some(Watching::Lobby),
            _ => self.identity.has_session.get().then_some(Watching::News),
        });
        Effect::new(move |earlier_session: Option<u64>| {
            self.again.track();
            let session = self.identity.session.get();
            if earlier_session != Some(session) {
                self.last_heard.set(You::default());
            }
            self.you.set(None);
            if !online.get() {
                self.is_lost.set(true);
            }
            // A browser that calls itself offline may still reach a server on its own machine.
            let wanted = watching.get().filter(|&watching| online.get() || watching != Watching::News);
            if let Some(watching) = wanted.filter(|_| self.is_present.get()) {
                spawn_local_scoped_with_cancellation(self.stay_connected(watching));
            }
            session
        });
        browser::listen(&document(), "visibilitychange", move |_| {
            if browser::wall_time().since(self.heard_at.get_value()) > LONGEST_SILENCE {
                self.reopen();
            }
        });
    }

    fn note_unseen_games(self) {
        let here = use_address();
        Effect::new(move || {
            let Some(you) = self.you.get() else { return };
            let unseen = self.unseen_game.get_untracked();
            let still_unseen = unseen.filter(|&game| here.get() != Some(Address::Game(game)));
            let now_unseen = you.live_game.or(still_unseen);
            if now_unseen != unseen {
                Shelf::Device.remember(UNSEEN_KEY, &now_unseen);
                self.unseen_game.set(now_unseen);
            }
        });
    }

    pub fn reopen(self) {
        self.again.notify();
    }

    /// Why the socket brings nothing, if it has failed.
    pub fn failure(self) -> Signal<Option<Error>> {
        Signal::derive(move || self.is_lost.get().then_some(Error::Unavailable))
    }

    pub fn server_time(self) -> Timestamp {
        Timestamp(browser::now().0 + self.behind_ms.get_untracked())
    }

    /// For a game that came as the answer to a call.
    pub fn learn(self, view: GameView) {
        if self.watched.read_untracked().as_ref().is_some_and(|(id, _)| *id == view.id) {
            self.show(view.id, Push::Game(Box::new(view)));
        }
    }

    async fn stay_connected(self, watching: Watching) {
        let mut wait = SHORTEST_RETRY;
        loop {
            self.listen(watching).await;
            let was_greeted = self.you.read_untracked().is_some();
            self.you.set(None);
            self.is_lost.set(true);
            wait = match watching {
                Watching::News if !was_greeted => (wait * 2).min(SLOWEST_RETRY),
                _ => SHORTEST_RETRY,
            };
            // The spread keeps a restarted server from meeting every page at once.
            browser::sleep(wait + Duration::from_millis(browser::random_id() % 1000)).await;
        }
    }

    /// Returns when the socket is lost.
    async fn listen(self, watching: Watching) -> Option<()> {
        let query = match watching {
            Watching::Game(id) => format!("?game={id}"),
            Watching::Lobby => String::new(),
            Watching::News => "?lobby=false".to_owned(),
        };
        let address = browser::full_link(&format!("{}/socket{query}", wire::PREFIX));
        let mut socket = WebSocket::open(&address.replacen("http", "ws", 1)).ok()?;
        let mut has_time = false;
        loop {
            let Message::Text(text) = browser::within(LONGEST_SILENCE, socket.next()).await??.ok()? else {
                continue;
            };
            self.heard_at.set_value(browser::wall_time());
            match serde_json::from_str(&text) {
                Ok(Push::Beat(time)) => {
                    self.learn_time(time, has_time);
                    has_time = true;
                    socket.send(Message::Text(HERE.to_owned())).await.ok()?;
                }
                Ok(push) => self.receive(watching, push),
                // A later server of this protocol may say things that this page has no use for.
                Err(_) => {}
            }
        }
    }

    /// A beat is always a little late, so the one that shows the greatest lead is the truest,
    /// unless one of the two clocks has jumped.
    fn learn_time(self, server: Timestamp, has_earlier: bool) {
        let behind = server.0 - browser::now().0;
        let known = self.behind_ms.get_untracked();
        let has_jumped = known - behind > LONGEST_SILENCE.as_millis() as i64;
        if !has_earlier || behind > known || has_jumped {
            self.behind_ms.set(behind);
        }
    }

    fn receive(self, watching: Watching, push: Push) {
        match (push, watching) {
            (Push::You(you), _) => self.greet(*you),
            (Push::Lobby(lobby), _) => self.lobby.set(Some(lobby)),
            (Push::Outdated, _) => self.server.heed(Error::Outdated),
            (Push::SignedOut, _) => self.identity.check(),
            (push, Watching::Game(id)) => self.show(id, push),
            _ => {}
        }
    }

    fn greet(self, you: You) {
        let has_session = you.connection.is_some();
        let is_account = self.identity.account.read_untracked().is_some();
        match (has_session, self.identity.has_session.get_untracked()) {
            (false, true) if !is_account => self.identity.signed_out(),
            (false, true) => self.identity.check(),
            _ => {}
        }
        self.is_lost.set(false);
        self.last_heard.set(you.clone());
        self.you.set(Some(you));
    }

    fn show(self, id: GameId, push: Push) {
        let is_old = match (&*self.watched.read_untracked(), &push) {
            (Some((_, Push::Game(known))), Push::Game(view)) => view.id == known.id && !is_news(view, known),
            _ => false,
        };
        if !is_old {
            self.watched.set(Some((id, push)));
        }
    }
}
