use std::{io::IsTerminal, net::SocketAddr};

use anyhow::{Context, Result};
use tokio::net::TcpListener;
use tracing_subscriber::EnvFilter;

use super::{
    Node,
    http::{self, Config},
    time::Time,
};

/// A place to play Twelve, Nine and Three Men's Morris.
#[derive(clap::Parser)]
#[command(name = "zen2play", version)]
pub enum Command {
    /// Serve the pages and the online games
    Serve {
        #[arg(long, env = "ZEN2PLAY_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:3000")]
        listen: String,
        #[command(flatten)]
        database: Database,
        #[command(flatten)]
        config: Config,
    },
}

#[derive(clap::Args)]
pub struct Database {
    /// sqlite:PATH or postgres://… [default: a SQLite file in the user's data folder]
    #[arg(long = "database", env = "DATABASE_URL", value_name = "URL", hide_env_values = true)]
    url: Option<String>,
}

impl Database {
    fn url(self) -> Result<String> {
        self.url.map(Ok).unwrap_or_else(|| {
            let folder =
                dirs::data_dir().context("this user has no data folder; name a database with --database")?;
            Ok(format!("sqlite:{}", folder.join("zen2play").join("zen2play.db").display()))
        })
    }
}

impl Command {
    pub async fn run(self) -> Result<()> {
        let filter =
            EnvFilter::try_from_default_env().unwrap_or_else(|_| "warn,zen2play=info,sqlx=error".into());
        let log = tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr);
        if std::io::stderr().is_terminal() {
            log.init()
        } else {
            log.json().init()
        }
        match self {
            Command::Serve { listen, database, config } => serve(&listen, &database.url()?, config).await,
        }
    }
}

async fn serve(listen: &str, database: &str, config: Config) -> Result<()> {
    // The port comes first, so that a second start by mistake touches nothing.
    let listener = TcpListener::bind(listen).await.with_context(|| format!("cannot listen on {listen}"))?;
    let address: SocketAddr = listener.local_addr()?;
    let stop = stop_signal()?;
    let node = Node::start(database, config, Time::default()).await?;
    let sweeper = tokio::spawn(node.clone().sweep_forever());
    println!("zen2play is ready at http://{address}");
    http::serve(node.clone(), listener, stop).await;
    sweeper.abort();
    tracing::info!("stopping");
    Ok(node.stop().await?)
}

fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}
