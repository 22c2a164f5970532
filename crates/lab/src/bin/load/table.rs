//! Two players who play one game after another, and the ledger of what the server acknowledged to them.

use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::{StreamExt, TryStreamExt, stream};
use rules::{Game, Move, Variant};
use serde::de::IgnoredAny;
use serde_json::json;
use tokio::{
    sync::watch,
    task::JoinHandle,
    time::{Instant, sleep, sleep_until, timeout},
};
use zen2play::wire::{Action, Error, GameId};

use crate::client::{Client, PATIENCE};

pub struct Table {
    players: [Client; 2],
    pub id: GameId,
    pub game: Game,
    sockets: [watch::Receiver<Option<(usize, Instant)>>; 2],
    /// Every game before the current one, as acknowledged.
    pub ledger: Vec<(GameId, Game)>,
    /// Whether to take pieces, so that games end by the rules rather than go on for long.
    is_eager: bool,
    rng: fastrand::Rng,
}

/// When a move was meant to be sent, and how long after that it reached the opponent's socket.
pub type Timing = (Instant, Duration);

async fn accept(player: &Client, id: GameId) -> Result<()> {
    let mut rated = true;
    let started = Instant::now();
    loop {
        match player.call("accept", json!({ "game": id, "rated": rated })).await? {
            Err(Error::TermsChanged) if rated => rated = false,
            Err(Error::HostIsAway) if started.elapsed() < PATIENCE => sleep(Duration::from_millis(5)).await,
            answer => return Ok(answer?),
        }
    }
}

impl Table {
    pub async fn open(players: [Client; 2], is_eager: bool) -> Result<Table> {
        let terms = json!({ "pool": { "variant": "nine", "minutes": 60 }, "rated": true });
        let id: GameId = players[0].call("invite", terms).await??;
        let mut sockets = players.each_ref().map(|player| player.watch(id));
        accept(&players[1], id).await?;
        for socket in &mut sockets {
            timeout(PATIENCE, socket.wait_for(Option::is_some))
                .await
                .context("a socket was never shown its game")??;
        }
        Ok(Table {
            players,
            id,
            game: Game::new(Variant::NINE),
            sockets,
            ledger: Vec::new(),
            is_eager,
            rng: fastrand::Rng::new(),
        })
    }

    fn choose(&mut self) -> Option<Move> {
        let mut moves = self.game.legal_moves();
        self.rng.shuffle(&mut moves);
        moves.into_iter().min_by_key(|turn| turn.capture().is_some() != self.is_eager)
    }

    /// Plays one move, after starting a new game if the last has ended. Returns when the opponent's socket had it.
    pub async fn play_one(&mut self) -> Result<Instant> {
        if self.game.outcome().is_some() {
            let mut ledger = std::mem::take(&mut self.ledger);
            ledger.push((self.id, self.game.clone()));
            *self = Table { ledger, ..Box::pin(Table::open(self.players.clone(), self.is_eager)).await? };
        }
        let turn = self.choose().context("no legal move")?;
        let ply = self.game.ply();
        let arguments = json!({ "game": self.id, "ply": ply, "turn": Variant::NINE.board().move_text(turn) });
        let mut answer = self.players[ply % 2].call::<IgnoredAny>("play", arguments.clone()).await?;
        // The colours were drawn at random, and the first move finds out how.
        if ply == 0 && matches!(answer, Err(Error::NotYourTurn)) {
            self.players.reverse();
            self.sockets.reverse();
            answer = self.players[0].call("play", arguments).await?;
        }
        answer.with_context(|| format!("turn {ply} of {} was refused", self.id))?;
        self.game.play(turn)?;
        let pushed = self.sockets[(ply + 1) % 2].wait_for(|seen| seen.is_some_and(|(seen, _)| seen > ply));
        let seen =
            *timeout(PATIENCE, pushed).await.with_context(|| format!("game {} is stuck", self.id))??;
        Ok(seen.context("the socket saw nothing")?.1)
    }

    /// Moves every `pace`, from a random moment on, until told to stop. A late move does not
    /// postpone the next, so that a stall counts against every move that it holds up.
    pub async fn play_until(&mut self, pace: Duration, stop: watch::Receiver<bool>) -> Result<Vec<Timing>> {
        let mut intended = Instant::now() + pace.mul_f32(self.rng.f32());
        let mut timings = Vec::new();
        while !*stop.borrow() {
            if pace.is_zero() {
                intended = Instant::now();
            } else {
                sleep_until(intended).await;
            }
            timings.push((intended, self.play_one().await? - intended));
            intended += pace;
        }
        Ok(timings)
    }

    pub async fn resign(mut self) -> Result<Vec<(GameId, Game)>> {
        if self.game.outcome().is_none() {
            self.players[0]
                .call::<IgnoredAny>("act", json!({ "game": self.id, "action": Action::Resign }))
                .await??;
        }
        self.ledger.push((self.id, self.game));
        Ok(self.ledger)
    }
}

type Played = (Table, Vec<Timing>);

/// Tables that play in the background.
pub struct Hall {
    playing: Vec<JoinHandle<Result<Played>>>,
    stop: watch::Sender<bool>,
}

impl Hall {
    /// Each table starts to play as soon as it is seated.
    pub async fn open(pairs: Vec<[Client; 2]>, pace: Duration, is_eager: bool) -> Result<Hall> {
        const SEATED_AT_A_TIME: usize = 32;
        let stop = watch::Sender::new(false);
        let seated =
            stream::iter(pairs).map(|pair| Table::open(pair, is_eager)).buffer_unordered(SEATED_AT_A_TIME);
        let playing = seated.map_ok(|mut table| {
            let stop = stop.subscribe();
            tokio::spawn(async move { table.play_until(pace, stop).await.map(|timings| (table, timings)) })
        });
        Ok(Hall { playing: playing.try_collect().await?, stop })
    }

    pub async fn close(self) -> Result<(Vec<Table>, Vec<Timing>)> {
        self.stop.send_replace(true);
        let mut tables = Vec::new();
        let mut timings = Vec::new();
        for playing in self.playing {
            let (table, own) = playing.await??;
            tables.push(table);
            timings.extend(own);
        }
        Ok((tables, timings))
    }
}

/// The latencies of the moves that were due within a stretch of time.
pub fn within(timings: &[Timing], stretch: std::ops::Range<Instant>) -> crate::latencies::Latencies {
    timings.iter().filter(|(intended, _)| stretch.contains(intended)).map(|&(_, latency)| latency).collect()
}
