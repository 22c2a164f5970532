use std::{net::SocketAddr, time::Duration};

use anyhow::{Result, ensure};
use axum::{Router, extract::State, http::StatusCode, routing::post};
use sqlx::{AnyPool, any::AnyPoolOptions};
use tokio::{
    net::TcpListener,
    process::Command,
    time::{Instant, sleep},
};

use crate::{
    client,
    cluster::{Cluster, free_address, start_until_ready},
    seed,
    table::{Hall, within},
};

#[derive(clap::Args)]
pub struct Peak {
    /// Each has one move under way at all times, and the bare handler as many requests
    #[arg(long, default_value_t = 200)]
    games: usize,
    #[arg(long, default_value_t = 10)]
    seconds: u64,
}

impl Peak {
    pub async fn run(self, mut cluster: Cluster) -> Result<()> {
        let stage = Duration::from_secs(self.seconds);
        let hall = Hall::open(seed::pairs(&cluster, self.games).await?, Duration::ZERO, false).await?;
        let started = Instant::now();
        sleep(stage).await;
        let (_, timings) = hall.close().await?;
        let moves = timings.iter().filter(|(sent, _)| (started..started + stage).contains(sent)).count()
            as u64
            / self.seconds;
        println!("moves a second: {moves} ({})", within(&timings, started..started + stage));

        for node in 0..cluster.addresses.len() {
            cluster.kill(node).await?;
        }
        let address = free_address()?;
        let mut command = Command::new(std::env::current_exe()?);
        let _bare = start_until_ready(command.args([
            "--server=none",
            "--database",
            &cluster.database,
            "bare",
            &address.to_string(),
        ]))
        .await?;
        let end = Instant::now() + stage;
        let callers: Vec<_> = (0..self.games).map(|_| tokio::spawn(call_bare_until(address, end))).collect();
        let mut commits = 0;
        for caller in callers {
            commits += caller.await??;
        }
        let commits = commits / self.seconds;
        println!(
            "bare commits a second: {commits}\nmoves as a share of those: {:.0}%",
            100.0 * moves as f64 / commits as f64
        );
        Ok(())
    }
}

async fn call_bare_until(address: SocketAddr, end: Instant) -> Result<u64> {
    let mut commits = 0;
    while Instant::now() < end {
        ensure!(client::post(address, "/", "", "d6-d5".to_owned()).await?.0, "the bare handler failed");
        commits += 1;
    }
    Ok(commits)
}

/// The yardstick: one durable row for each request, and nothing else.
pub async fn serve_bare(listen: SocketAddr, database: &str) -> Result<()> {
    // SQLite has one writer, so more connections would only wait for each other.
    let pool = AnyPoolOptions::new().max_connections(if database.starts_with("sqlite") { 1 } else { 16 });
    let pool = pool.test_before_acquire(false).connect(database).await?;
    sqlx::raw_sql("CREATE TABLE bare (body TEXT NOT NULL)").execute(&pool).await?;
    let commit = async |State(pool): State<AnyPool>, body: String| {
        let inserted = sqlx::query("INSERT INTO bare VALUES ($1)").bind(body).execute(&pool).await;
        if inserted.is_ok() { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE }
    };
    let listener = TcpListener::bind(listen).await?;
    println!("ready");
    Ok(axum::serve(listener, Router::new().route("/", post(commit)).with_state(pool)).await?)
}
