//! The server processes under test.

use std::{
    net::{SocketAddr, TcpListener},
    path::{Path, PathBuf},
    process::Stdio,
};

use anyhow::{Context, Result};
use sqlx::{AnyConnection, Connection};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};

/// Every player comes from one address, and may move faster than a person.
const LIMITS: [&str; 4] =
    ["--sign-ins-per-minute", "--commands-per-minute", "--requests-per-minute", "--sockets-per-address"];

pub struct Cluster {
    program: PathBuf,
    pub database: String,
    pub addresses: Vec<SocketAddr>,
    nodes: Vec<Child>,
}

pub fn free_address() -> Result<SocketAddr> {
    Ok(TcpListener::bind("127.0.0.1:0")?.local_addr()?)
}

/// Waits for the program's first line, which says that it listens.
pub async fn start_until_ready(command: &mut Command) -> Result<Child> {
    let mut child = command.stdout(Stdio::piped()).kill_on_drop(true).spawn()?;
    let output = child.stdout.take().context("no output")?;
    BufReader::new(output).lines().next_line().await?.context("the server did not start")?;
    Ok(child)
}

impl Cluster {
    /// Starts all nodes at once, so that they race to migrate.
    pub async fn start(program: &Path, database: &str, nodes: usize) -> Result<Cluster> {
        let addresses = (0..nodes).map(|_| free_address()).collect::<Result<_>>()?;
        let mut cluster = Cluster {
            program: program.to_owned(),
            database: database.to_owned(),
            addresses,
            nodes: Vec::new(),
        };
        cluster.nodes =
            futures_util::future::try_join_all((0..nodes).map(|node| cluster.spawn(node))).await?;
        Ok(cluster)
    }

    async fn spawn(&self, node: usize) -> Result<Child> {
        let mut command = Command::new(&self.program);
        command
            .args(["serve", "--listen", &self.addresses[node].to_string()])
            .env("DATABASE_URL", &self.database);
        command.args(LIMITS.map(|limit| format!("{limit}=100000000")));
        start_until_ready(command.env("RUST_LOG", std::env::var("RUST_LOG").unwrap_or("off".to_owned())))
            .await
    }

    /// As `kill -9` does.
    pub async fn kill(&mut self, node: usize) -> Result<()> {
        Ok(self.nodes[node].kill().await?)
    }

    /// Freezes every node with `STOP`, or thaws it with `CONT`.
    pub async fn signal_all(&self, signal: &str) -> Result<()> {
        let ids = self.nodes.iter().filter_map(Child::id).map(|id| id.to_string());
        let sent = Command::new("kill").args(["-s", signal]).args(ids).status().await?;
        anyhow::ensure!(sent.success(), "the nodes did not get {signal}");
        Ok(())
    }

    pub async fn healthy_nodes(&self) -> Result<usize> {
        let answers = self.addresses.iter().map(|&address| crate::client::is_healthy(address));
        Ok(futures_util::future::try_join_all(answers).await?.into_iter().filter(|&healthy| healthy).count())
    }

    pub async fn revive(&mut self, node: usize) -> Result<()> {
        self.nodes[node] = self.spawn(node).await?;
        Ok(())
    }

    pub fn is_sqlite(&self) -> bool {
        self.database.starts_with("sqlite")
    }

    pub async fn connect(&self) -> Result<AnyConnection> {
        Ok(AnyConnection::connect(&self.database).await?)
    }

    /// The most memory that any node has held, in MB. Only Linux tells.
    pub fn peak_megabytes(&self) -> Option<u64> {
        let peak = |node: &Child| {
            let status = std::fs::read_to_string(format!("/proc/{}/status", node.id()?)).ok()?;
            status
                .lines()
                .find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse::<u64>().ok())
        };
        self.nodes.iter().filter_map(peak).max().map(|kibibytes| kibibytes * 1024 / 1_000_000)
    }
}
