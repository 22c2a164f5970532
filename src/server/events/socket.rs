//! One page's socket. It only pushes: commands are server functions.

use std::{sync::Arc, time::Duration};

use anyhow::Context;
use axum::{
    extract::{
        Query,
        rejection::QueryRejection,
        ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade},
    },
    response::Response,
};
use serde::Deserialize;
use tokio::time::{Instant, interval_at, timeout};

use super::{
    Topic,
    hub::{Subscription, encode},
};
use crate::{
    api::{BEAT_PERIOD, Error, GameId, Push, You},
    server::{
        Node, Result,
        accounts::sessions::Token,
        http::Caller,
        lobby::{self, presence::Presence},
        random, store,
    },
};

/// Pages send nothing but the answers to pings.
const LARGEST_FRAME: usize = 256;
const MOST_FRAMES_PER_BEAT: u32 = 10;
const LONGEST_SILENCE: Duration = Duration::from_secs(12);
/// Spectators hear of a move spread over about this long, so that a crowd never holds up the players.
const SPECTATORS_WAIT: Duration = Duration::from_millis(200);
const RETRY_AFTER: Duration = Duration::from_secs(1);

#[derive(Deserialize)]
pub struct Watching {
    /// Without one, the socket watches the lobby.
    game: Option<GameId>,
}

fn limited(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .read_buffer_size(LARGEST_FRAME)
        .write_buffer_size(0)
        .max_frame_size(LARGEST_FRAME)
        .max_message_size(LARGEST_FRAME)
}

pub async fn open(
    caller: Caller,
    watching: std::result::Result<Query<Watching>, QueryRejection>,
    upgrade: WebSocketUpgrade,
) -> Result<Response> {
    let game = watching.map_err(|_| Error::NotFound)?.game;
    let presence =
        caller.visitor().await?.map(|player| Presence { connection: random::id(), player: player.id, game });
    let admission = caller.node.limits.socket(caller.address)?;
    let (node, token) = (caller.node.clone(), caller.token.clone());
    Ok(limited(upgrade).on_upgrade(move |socket| {
        let (tracker, closing) = (node.sockets.clone(), node.hub.closing());
        tracker.track_future(async move {
            metrics::gauge!("zen2play_sockets").increment(1);
            let mut page = Page { socket, node: node.clone(), game, presence, token, is_seated: false };
            if let Some(Err(error)) = closing.run_until_cancelled(Box::pin(page.serve())).await {
                tracing::debug!(error = format!("{error:#}"), "a socket closed");
            }
            drop((page, admission));
            metrics::gauge!("zen2play_sockets").decrement(1);
            // A row left behind would show the player as connected for as long as this node lives.
            while let Some(presence) = presence
                && !node.sockets.is_closed()
                && node.store.write(move |tx| Box::pin(presence.leave(tx))).await.is_err()
            {
                tokio::time::sleep(RETRY_AFTER).await;
            }
        })
    }))
}

/// A browser cannot read why a handshake failed, so the news goes over the socket itself.
pub fn turn_away_outdated(upgrade: WebSocketUpgrade) -> Response {
    limited(upgrade)
        .on_upgrade(async |mut socket| _ = socket.send(Message::Text(encode(&Push::Outdated))).await)
}

struct Page {
    socket: WebSocket,
    node: Arc<Node>,
    game: Option<GameId>,
    presence: Option<Presence>,
    token: Option<Token>,
    is_seated: bool,
}

async fn changed(subscription: Option<&mut Subscription>) {
    match subscription {
        Some(subscription) => _ = subscription.latest.changed().await,
        None => std::future::pending().await,
    }
}

impl Page {
    async fn send(&mut self, message: Message) -> anyhow::Result<()> {
        Ok(timeout(LONGEST_SILENCE, self.socket.send(message)).await.context("the page does not read")??)
    }

    async fn push(&mut self, text: Utf8Bytes) -> anyhow::Result<()> {
        self.send(Message::Text(text)).await
    }

    async fn serve(&mut self) -> anyhow::Result<()> {
        // Subscribing before reading leaves no moment in which a change could slip by.
        let topic = self.game.map_or(Topic::Lobby, Topic::Game);
        let mut watched = self.node.hub.subscribe(topic);
        let mut own = self.presence.map(|presence| self.node.hub.subscribe(Topic::Player(presence.player)));
        if let Some(presence) = self.presence {
            self.node.store.write(move |tx| Box::pin(presence.arrive(tx))).await?;
        }
        if topic == Topic::Lobby || watched.latest.borrow().text.is_none() {
            Box::pin(self.node.refresh(topic)).await?;
        }
        watched.latest.mark_changed();
        self.push(encode(&Push::Beat(self.node.store.time.now()))).await?;
        self.tell_player().await?;

        let mut beats = interval_at(Instant::now() + BEAT_PERIOD, BEAT_PERIOD);
        beats.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let (mut heard_at, mut frames, mut is_first_state) = (Instant::now(), 0, true);
        loop {
            tokio::select! {
                biased;
                () = changed(own.as_mut()) => self.tell_player().await?,
                () = changed(Some(&mut watched)) => {
                    if self.game.is_some() && !self.is_seated && !is_first_state {
                        tokio::time::sleep(SPECTATORS_WAIT.mul_f32(0.1 + rand::random::<f32>())).await;
                    }
                    is_first_state = false;
                    let latest = watched.latest.borrow_and_update().text.clone();
                    if let Some(text) = latest {
                        self.push(text).await?;
                    }
                }
                frame = self.socket.recv() => {
                    (heard_at, frames) = (Instant::now(), frames + 1);
                    if !matches!(frame, Some(Ok(Message::Ping(_) | Message::Pong(_)))) || frames > MOST_FRAMES_PER_BEAT {
                        return Ok(());
                    }
                }
                _ = beats.tick() => {
                    anyhow::ensure!(heard_at.elapsed() < LONGEST_SILENCE, "the page does not answer");
                    frames = 0;
                    futures_util::SinkExt::feed(&mut self.socket, Message::Ping(Default::default())).await?;
                    self.push(encode(&Push::Beat(self.node.store.time.now()))).await?;
                }
            }
        }
    }

    async fn tell_player(&mut self) -> anyhow::Result<()> {
        let you = match self.presence.zip(self.token.as_ref()) {
            Some((presence, token)) => Box::pin(read_you(&self.node, presence, token)).await?,
            None => Some(You::default()),
        };
        self.is_seated = you.as_ref().is_some_and(|you| you.side.is_some());
        self.push(encode(&you.clone().map_or(Push::SignedOut, Push::You))).await?;
        you.map(drop).context("the session has ended")
    }
}

/// `None` once the session has ended.
async fn read_you(
    node: &Node,
    Presence { connection, player, game }: Presence,
    token: &Token,
) -> Result<Option<You>> {
    let db = &mut *node.store.read().await?;
    if store::sessions::player(db, &token.hash()).await?.is_none() {
        return Ok(None);
    }
    // A pairing takes the seek and gives the seat at once. Read in this order, never both are missed.
    let seeking = store::presence::seek_of(db, connection).await?;
    let live_game = store::games::live_game_of(db, player).await?;
    let mut you = You { connection: Some(connection), seeking, live_game, ..You::default() };
    if let Some(id) = game {
        match store::games::find(db, id).await? {
            Some(game) => you.side = game.side_of(player),
            None => {
                if let Some(invitation) = store::invitations::find(db, id).await? {
                    you.invitation_rated =
                        lobby::rated_for(db, &invitation, player, node.store.time.now()).await?;
                }
            }
        }
    }
    Ok(Some(you))
}
