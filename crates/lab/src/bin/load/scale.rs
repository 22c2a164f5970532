use anyhow::{Context, Result};
use futures_util::StreamExt;
use serde::de::IgnoredAny;
use serde_json::json;
use tokio::time::Instant;
use zen2play::wire::Push;

use crate::{client::Client, cluster::Cluster, latencies::Latencies, seed};

const CALLS: [&str; 4] = ["history", "profile", "leaderboard", "pairing"];
const SAMPLES: usize = 400;

#[derive(clap::Args)]
pub struct Scale {
    #[arg(long, default_value_t = 1_000_000)]
    games: usize,
    #[arg(long, default_value_t = 100_000)]
    players: usize,
}

impl Scale {
    pub async fn run(self, cluster: Cluster) -> Result<()> {
        let games = self.games / 10;
        let players = self.players / 10;
        let mut medians = Vec::new();
        for (games, players) in [(0..games, 0..players), (games..self.games, players..self.players)] {
            let mut db = cluster.connect().await?;
            if cluster.is_sqlite() {
                sqlx::raw_sql("PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000")
                    .execute(&mut db)
                    .await?;
            }
            seed::players(&mut db, players.clone()).await?;
            seed::history(&mut db, games.clone(), players.clone()).await?;
            let settle = if cluster.is_sqlite() {
                "PRAGMA synchronous = FULL; PRAGMA wal_checkpoint(TRUNCATE)"
            } else {
                "ANALYZE; CHECKPOINT"
            };
            sqlx::raw_sql(settle).execute(&mut db).await?;

            println!("{} games, {} players", games.end, players.end);
            let clients = seed::clients(&cluster, players.start..players.start + 2 * SAMPLES).await?;
            for call in CALLS {
                let latencies = time(call, &clients, players.end).await?;
                println!("  {call}: {latencies}");
                medians.push(latencies.milliseconds(50));
            }
        }
        let (small, large) = medians.split_at(CALLS.len());
        for (call, (small, large)) in CALLS.iter().zip(small.iter().zip(large)) {
            println!("{call}: {:.2} times as long", large / small);
        }
        Ok(())
    }
}

async fn time(call: &str, clients: &[Client], players: usize) -> Result<Latencies> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut times = Vec::new();
    for [one, other] in clients.as_chunks().0 {
        times.push(if call == "pairing" {
            let _waiting = seek(one).await?;
            seek(other).await?.0
        } else {
            let arguments = json!({ "name": format!("p{}", rng.usize(..players)), "variant": "nine" });
            let started = Instant::now();
            one.call::<IgnoredAny>(call, arguments).await??;
            started.elapsed()
        });
    }
    Ok(times.into_iter().collect())
}

/// How long the call took, and the socket that holds the place in the queue.
async fn seek(client: &Client) -> Result<(std::time::Duration, impl Sized)> {
    let mut socket = client.socket(None, 0).await?;
    let connection = loop {
        let message = socket.next().await.context("the socket closed")??;
        if let Ok(Push::You(you)) = serde_json::from_slice(&message.into_data()) {
            break you.connection;
        }
    };
    let started = Instant::now();
    client
        .call::<()>("seek", json!({ "connection": connection, "pool": { "variant": "nine", "minutes": 15 } }))
        .await??;
    Ok((started.elapsed(), socket))
}
