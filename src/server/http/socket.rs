//! One page's socket. It only pushes: commands are server functions.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, ensure};
use axum::{
    Extension,
    extract::{
        Query,
        rejection::QueryRejection,
        ws::{Message, WebSocket, WebSocketUpgrade},
    },
    response::Response,
};
use futures_util::{SinkExt, future::OptionFuture};
use serde::Deserialize;
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep, sleep_until, timeout};

use crate::{
    server::{
        commands::{
            Admission, Caller, Site,
            lobby::{self, presence::Presence},
            topics,
        },
        events::{Subscription, Topic, encode},
        failure::Result,
        identity::Token,
        random,
    },
    wire::{BEAT_PERIOD, Error, GameId, HERE, Push, You},
};

const LARGEST_FRAME: usize = 256;
const MOST_FRAMES_PER_BEAT: u32 = 10;
/// The next beat closes a socket that has answered none of this many pings.
const MOST_PINGS_UNANSWERED: u32 = 2;
/// For a page that has undertaken to answer each beat itself.
const SLOWEST_ANSWER: Duration = Duration::from_secs(4);
const SLOWEST_READER: Duration = Duration::from_secs(15);
/// Onlookers hear of a change spread over about this long, so that a crowd never holds up the players.
const ONLOOKERS_WAIT: Duration = Duration::from_millis(200);
/// They wait that long for each this many bytes, so that a long game costs no more than a short one.
const BYTES_PER_WAIT: usize = 4096;
const RETRY_AFTER: Duration = Duration::from_secs(1);

#[derive(Deserialize)]
pub struct Watching {
    game: Option<GameId>,
    /// Without a game, the socket watches the lobby unless this is false.
    lobby: Option<bool>,
}

fn limited(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .read_buffer_size(LARGEST_FRAME)
        .write_buffer_size(0)
        .max_frame_size(LARGEST_FRAME)
        .max_message_size(LARGEST_FRAME)
}

pub async fn open(
    Extension(caller): Extension<Caller>,
    watching: std::result::Result<Query<Watching>, QueryRejection>,
    upgrade: WebSocketUpgrade,
) -> Result<Response> {
    let Watching { game, lobby } = watching.map_err(|_| Error::NotFound)?.0;
    let topic = game.map(Topic::Game).or((lobby != Some(false)).then_some(Topic::Lobby));
    let player = caller.visitor().await?.map(|player| player.id);
    let admissions = caller.site.limits.socket(caller.address, player)?;
    let presence = player.map(|player| Presence { connection: random::id(), player, game });
    let Caller { site, session, .. } = caller;
    Ok(limited(upgrade).on_upgrade(move |socket| {
        let tracker = site.sockets.clone();
        let watcher = Watcher { socket, site, topic, player: presence.zip(session), is_seated: false };
        tracker.track_future(watcher.run(admissions))
    }))
}

/// A browser cannot read why a handshake failed, so the news goes over the socket itself.
pub fn turn_away_outdated(upgrade: WebSocketUpgrade) -> Response {
    limited(upgrade)
        .on_upgrade(async |mut socket| _ = socket.send(Message::text(encode(&Push::Outdated))).await)
}

/// Whether anybody is at the other end.
#[derive(Default)]
struct Liveness {
    frames_since_beat: u32,
    pings_unanswered: u32,
    /// Whether the page has said [`HERE`], and so must say it after every beat.
    speaks_itself: bool,
    answer_due: Option<Instant>,
}

impl Liveness {
    fn hear(&mut self, frame: Option<Message>) -> anyhow::Result<()> {
        self.frames_since_beat += 1;
        self.pings_unanswered = 0;
        ensure!(self.frames_since_beat <= MOST_FRAMES_PER_BEAT, "the page says too much");
        match frame {
            Some(Message::Ping(_) | Message::Pong(_)) => {}
            Some(Message::Text(text)) if text == HERE => {
                self.speaks_itself = true;
                self.answer_due = None;
            }
            _ => anyhow::bail!("the page has left"),
        }
        Ok(())
    }

    fn beat(&mut self) -> anyhow::Result<()> {
        ensure!(self.pings_unanswered < MOST_PINGS_UNANSWERED, "the browser does not answer");
        self.pings_unanswered += 1;
        self.frames_since_beat = 0;
        self.answer_due = self.speaks_itself.then(|| Instant::now() + SLOWEST_ANSWER);
        Ok(())
    }
}

struct Watcher {
    socket: WebSocket,
    site: Arc<Site>,
    topic: Option<Topic>,
    player: Option<(Presence, Token)>,
    is_seated: bool,
}

impl Watcher {
    async fn run(mut self, admissions: Vec<Admission>) {
        metrics::gauge!("zen2play_sockets").increment(1);
        let closing = self.site.hub.closing();
        if let Some(Err(error)) = closing.run_until_cancelled(Box::pin(self.serve())).await {
            tracing::debug!(error = format!("{error:#}"), "a socket closed");
        }
        let Watcher { socket, site, player, .. } = self;
        drop((socket, admissions));
        metrics::gauge!("zen2play_sockets").decrement(1);
        // A row left behind would show the player as connected for as long as this node lives.
        while let Some((presence, _)) = player
            && !site.sockets.is_closed()
            && site.store.write(move |tx| Box::pin(presence.leave(tx))).await.is_err()
        {
            sleep(RETRY_AFTER).await;
        }
    }

    async fn push(&mut self, text: &str) -> anyhow::Result<()> {
        let sending = self.socket.send(Message::text(text));
        Ok(timeout(SLOWEST_READER, sending).await.context("the page does not read")??)
    }

    async fn serve(&mut self) -> anyhow::Result<()> {
        // Subscribing before reading leaves no moment in which a change could slip by.
        let presence = self.player.as_ref().map(|&(presence, _)| presence);
        let mut watched = self.topic.map(|topic| self.site.hub.subscribe(topic));
        let mut own = presence.map(|presence| self.site.hub.subscribe(Topic::Player(presence.player)));
        if let Some(presence) = presence {
            self.site.store.write(move |tx| Box::pin(presence.arrive(tx))).await?;
        }
        if let Some(topic) = self.topic.filter(|&topic| !self.site.hub.has_state(topic)) {
            Box::pin(topics::refresh(&self.site, topic)).await?;
        }
        self.push(&encode(&Push::Beat(self.site.now()))).await?;
        self.tell_player().await?;
        let mut last_size = self.show(watched.as_mut()).await?;

        let mut beats = interval_at(Instant::now() + BEAT_PERIOD, BEAT_PERIOD);
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut liveness = Liveness::default();
        let mut show_at = None;
        loop {
            tokio::select! {
                biased;
                frame = self.socket.recv() => liveness.hear(frame.transpose()?)?,
                _ = beats.tick() => {
                    liveness.beat()?;
                    self.socket.feed(Message::Ping(Default::default())).await?;
                    self.push(&encode(&Push::Beat(self.site.now()))).await?;
                }
                Some(()) = changed(own.as_mut()) => self.tell_player().await?,
                Some(()) = changed(watched.as_mut()), if show_at.is_none() => match self.is_seated {
                    true => last_size = self.show(watched.as_mut()).await?,
                    false => show_at = Some(Instant::now() + onlookers_wait(last_size)),
                },
                Some(()) = OptionFuture::from(show_at.map(sleep_until)) => {
                    show_at = None;
                    last_size = self.show(watched.as_mut()).await?;
                }
                Some(()) = OptionFuture::from(liveness.answer_due.map(sleep_until)) => {
                    anyhow::bail!("the page is frozen");
                }
            }
        }
    }

    /// Pushes the latest state, and returns its size.
    async fn show(&mut self, watched: Option<&mut Subscription>) -> anyhow::Result<usize> {
        let latest = watched.and_then(|watched| watched.latest.borrow_and_update().text.clone());
        let Some(text) = latest else { return Ok(0) };
        self.push(&text).await?;
        Ok(text.len())
    }

    async fn tell_player(&mut self) -> anyhow::Result<()> {
        let you = match &self.player {
            Some((presence, session)) => Box::pin(lobby::read_you(&self.site, *presence, session)).await?,
            None => Some(You::default()),
        };
        let Some(you) = you else {
            self.push(&encode(&Push::SignedOut)).await?;
            anyhow::bail!("the session has ended");
        };
        self.is_seated = you.side.is_some();
        self.push(&encode(&Push::You(Box::new(you)))).await
    }
}

async fn changed(subscription: Option<&mut Subscription>) -> Option<()> {
    subscription?.latest.changed().await.ok()
}

fn onlookers_wait(state_size: usize) -> Duration {
    let waits = state_size.div_ceil(BYTES_PER_WAIT).max(1) as f32;
    ONLOOKERS_WAIT.mul_f32(waits * (0.1 + rand::random::<f32>()))
}
