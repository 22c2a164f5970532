use std::time::Duration;

use anyhow::Result;
use futures_util::future::try_join_all;
use serde::de::IgnoredAny;
use serde_json::json;
use tokio::{
    sync::watch,
    time::{Instant, sleep},
};

use crate::{
    client::Client,
    cluster::Cluster,
    latencies::Latencies,
    seed,
    table::{Hall, Table, within},
};

const PASSWORD: &str = "a made-up password";
/// The watched game moves this often, to give enough timings.
const WATCHED_PACE: Duration = Duration::from_millis(250);

#[derive(clap::Args)]
pub struct Steady {
    #[arg(long, default_value_t = 5000)]
    games: usize,
    /// Milliseconds between two moves of a game
    #[arg(long, default_value_t = 5000)]
    pace: u64,
    /// Of each stage
    #[arg(long, default_value_t = 20)]
    seconds: u64,
    /// Add a stage in which so many watch one game, a tenth of them without ever reading
    #[arg(long, default_value_t = 0)]
    spectators: usize,
    /// Add a stage that begins with so many sign-ins at once
    #[arg(long, default_value_t = 0)]
    sign_ins: usize,
}

impl Steady {
    pub async fn run(self, cluster: Cluster) -> Result<()> {
        let mut pairs = seed::pairs(&cluster, self.games + 2).await?;
        let stage = Duration::from_secs(self.seconds);
        let spare = pairs.split_off(self.games);
        let visitor = Client { cookie: String::new(), ..spare[0][0].clone() };
        let names: Vec<String> = (0..self.sign_ins).map(|number| format!("visitor{number}")).collect();
        let enter = |call, name| {
            let visitor = &visitor;
            let arguments = json!({ "name": name, "password": PASSWORD });
            async move { anyhow::Ok(visitor.call::<IgnoredAny>(call, arguments).await??) }
        };
        try_join_all(names.iter().map(|name| enter("sign-up", name))).await?;

        let hall = Hall::open(pairs, Duration::from_millis(self.pace), false).await?;
        sleep(Duration::from_millis(self.pace)).await;
        let started = Instant::now();
        sleep(stage).await;
        let mut stages = vec![("games alone", started..Instant::now())];
        println!("server's peak memory: {} MB", cluster.peak_megabytes().unwrap_or_default());

        if self.sign_ins > 0 {
            let started = Instant::now();
            try_join_all(names.iter().map(|name| enter("sign-in", name))).await?;
            println!("{} sign-ins took {:.1?}", self.sign_ins, started.elapsed());
            stages.push(("during the sign-ins", started..Instant::now()));
        }
        for (pair, spectators) in spare.into_iter().zip([0, self.spectators]).filter(|_| self.spectators > 0)
        {
            let timings = watched_game(pair, &visitor, spectators, stage).await?;
            let latencies: Latencies = timings.iter().map(|&(_, latency)| latency).collect();
            println!("one game with {spectators} spectators: {latencies}");
            stages.extend(
                timings
                    .first()
                    .filter(|_| spectators > 0)
                    .map(|&(started, _)| ("beside the watched game", started..Instant::now())),
            );
        }

        let (_tables, timings) = hall.close().await?;
        for (name, stretch) in stages {
            println!("move to the opponent's socket, {name}: {}", within(&timings, stretch));
        }
        println!("server's peak memory: {} MB", cluster.peak_megabytes().unwrap_or_default());
        Ok(())
    }
}

async fn watched_game(
    pair: [Client; 2],
    visitor: &Client,
    spectators: usize,
    stage: Duration,
) -> Result<Vec<crate::table::Timing>> {
    let mut table = Table::open(pair, false).await?;
    let stop = watch::Sender::new(false);
    let mut reading = Vec::new();
    let mut deaf = Vec::new();
    for number in 0..spectators {
        if number % 10 == 0 {
            deaf.push(visitor.socket(Some(table.id), number).await?);
        } else {
            let mut socket = visitor.watch(table.id);
            socket.wait_for(Option::is_some).await?;
            reading.push(socket);
        }
    }
    let ending = async {
        sleep(stage).await;
        stop.send_replace(true);
    };
    tokio::join!(table.play_until(WATCHED_PACE, stop.subscribe()), ending).0
}
