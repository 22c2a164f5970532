use std::time::Duration;

use clap::Parser;
use tokio::{net::TcpListener, sync::oneshot, task::JoinHandle};
use zen2play::{
    server::{
        commands::Solutions,
        http::{self, Config},
        node::Node,
        time::Time,
    },
    wire::{GameId, GameView, Person},
};

use super::{Client, Database};

/// A server in this process. Nothing sweeps, and no time passes, unless the test says so.
pub struct Site {
    pub url: String,
    pub time: Time,
    pub node: Node,
    stop: oneshot::Sender<()>,
    serving: JoinHandle<()>,
}

impl Site {
    pub async fn start(database: &Database) -> Site {
        Site::start_with(database, Time::manual(), &[]).await
    }

    pub async fn start_with(database: &Database, time: Time, options: &[&str]) -> Site {
        let config = Config::parse_from(["test"].iter().chain(options));
        let node =
            Node::start(&database.url, &config.rates, Solutions::within(None), time.clone()).await.unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (stop, stopped) = oneshot::channel();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let serving =
            tokio::spawn(http::serve(node.site.clone(), config, listener, async { _ = stopped.await }));
        Site { url, time, node, stop, serving }
    }

    pub async fn stop(self) -> Time {
        drop(self.stop);
        self.serving.await.unwrap();
        self.node.stop().await.unwrap();
        self.time
    }

    /// Time passes with the server up.
    pub async fn pass(&self, seconds: u64) {
        for step in (0..seconds).step_by(2).map(|done| (seconds - done).min(2)) {
            self.time.advance(Duration::from_secs(step));
            self.node.sweep().await.unwrap();
        }
    }

    pub async fn player(&self, name: &str) -> Client {
        Client::signed_up(&self.url, name).await
    }

    /// A rated game between two new players.
    pub async fn table(&self, variant: &str) -> Table {
        Table::arrange([self.player("one").await, self.player("other").await], variant, true).await
    }
}

pub struct Table {
    pub id: GameId,
    /// The first mover comes first.
    pub players: [Client; 2],
}

impl Table {
    pub async fn arrange(players: [Client; 2], variant: &str, rated: bool) -> Table {
        let (id, hosting) = players[0].host(variant, rated).await;
        players[1].accept(id, rated).await.unwrap();
        drop(hosting);
        let mut watching = Client::new(&players[0].url).watch(Some(id)).await;
        watching.game(|view| view.seats.0.iter().all(|seat| !seat.connected)).await;
        Table::at(id, players).await
    }

    pub async fn at(id: GameId, mut players: [Client; 2]) -> Table {
        let seats = players[0].view(id).await.seats.0;
        if seats[0].person != Person::Account(players[0].name.clone()) {
            players.reverse();
        }
        Table { id, players }
    }

    pub async fn view(&self) -> GameView {
        self.players[0].view(self.id).await
    }

    /// Both sides move once, after which a resignation counts.
    pub async fn begin(&self) -> GameView {
        self.play(&["d6", "d2"]).await
    }

    /// Plays on from wherever the game stands.
    pub async fn play(&self, moves: &[&str]) -> GameView {
        let mut view = self.view().await;
        for (ply, turn) in (view.game.ply()..).zip(moves) {
            view = self.players[ply % 2].play(self.id, ply, turn).await.unwrap();
        }
        view
    }
}
