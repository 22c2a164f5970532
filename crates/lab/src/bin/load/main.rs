//! Plays legal games through the real server functions and sockets, against servers that it starts
//! on loopback. Every scenario is bounded in time.

mod client;
mod cluster;
mod faults;
mod hog;
mod latencies;
mod peak;
mod proxy;
mod scale;
mod seed;
mod steady;
mod table;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

use crate::cluster::Cluster;

#[derive(Parser)]
struct Arguments {
    /// The zen2play program
    #[arg(long)]
    server: PathBuf,
    /// An empty database, which is filled with made-up players and games
    #[arg(long, value_name = "URL")]
    database: String,
    #[arg(long, global = true, default_value_t = 1)]
    nodes: usize,
    #[command(subcommand)]
    scenario: Scenario,
}

#[derive(clap::Subcommand)]
enum Scenario {
    /// Many games at a human pace: how long a move takes to reach the opponent
    Steady(steady::Steady),
    /// Moves as fast as they are taken, beside a bare handler that commits one row
    Peak(peak::Peak),
    /// Reads and pairing with a large history, and with a tenth of it
    Scale(scale::Scale),
    /// Games through kills and outages, and an audit afterwards
    Faults(faults::Faults),
    /// The bare handler, as a process of its own
    #[command(hide = true)]
    Bare { listen: std::net::SocketAddr },
}

/// As the server has, so that the bare handler is measured on equal terms.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[tokio::main]
async fn main() -> Result<()> {
    let Arguments { server, database, nodes, scenario } = Arguments::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    sqlx::any::install_default_drivers();
    let cluster = Cluster::start(&server, &database, nodes);
    match scenario {
        Scenario::Steady(steady) => steady.run(cluster.await?).await,
        Scenario::Peak(peak) => peak.run(cluster.await?).await,
        Scenario::Scale(scale) => scale.run(cluster.await?).await,
        Scenario::Faults(faults) => faults.run(&server, &database, nodes).await,
        Scenario::Bare { listen } => peak::serve_bare(listen, &database).await,
    }
}
