use std::{io::IsTerminal, path::PathBuf};

use anyhow::{Context, Result};
use rules::Variant;
use tokio::net::TcpListener;
use tracing_subscriber::EnvFilter;

use super::{
    commands::Solutions,
    http::{self, Config},
    metrics,
    node::Node,
    operations,
    store::Location,
    time::Time,
};

/// A place to play Twelve, Nine and Three Men's Morris.
#[derive(clap::Parser)]
#[command(name = "zen2play", version)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// sqlite:PATH or postgres://… [default: a SQLite file in the user's data folder]
    #[arg(long, global = true, env = "DATABASE_URL", value_name = "URL", hide_env_values = true)]
    database: Option<String>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Serve the pages and the online games
    Serve(Serve),
    /// Write the value of every position of nine or twelve, for exact answers in reviews
    Solve {
        variant: Variant,
        #[command(flatten)]
        solution: SolutionFolder,
    },
    /// Copy a SQLite database to a new file, also while the server runs
    Backup { file: PathBuf },
    /// Put a backup in place of a SQLite database, whose server must be stopped
    Restore { file: PathBuf },
    /// Copy a SQLite database, whose server must be stopped, into an empty PostgreSQL one
    Move {
        #[arg(long, value_name = "URL")]
        to: String,
    },
    /// Delete an account for good, and keep its name from being used again
    CloseAccount { name: String },
    /// Give a player who has lost both password and recovery code a new code
    RecoveryCode { name: String },
}

#[derive(clap::Args)]
struct Serve {
    /// The address to serve on
    #[arg(long, env = "ZEN2PLAY_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:3000")]
    listen: String,
    /// An address to serve Prometheus metrics on, at /metrics [default: none]
    #[arg(long, env = "ZEN2PLAY_METRICS_LISTEN", value_name = "ADDR")]
    metrics_listen: Option<String>,
    #[command(flatten)]
    solution: SolutionFolder,
    #[command(flatten)]
    config: Config,
}

#[derive(clap::Args)]
struct SolutionFolder {
    /// The folder of the solved games [default: one in the user's data folder]
    #[arg(long, env = "ZEN2PLAY_SOLUTION", value_name = "DIR")]
    solution: Option<PathBuf>,
}

impl SolutionFolder {
    fn path(self) -> Option<PathBuf> {
        self.solution.or_else(solution::default_folder)
    }
}

fn default_database() -> Result<String> {
    let folder = dirs::data_dir().context("this user has no data folder; name a database with --database")?;
    Ok(Location::url_of_file(&folder.join("zen2play").join("zen2play.db")))
}

impl Arguments {
    pub async fn run(self) -> Result<()> {
        let filter =
            EnvFilter::try_from_default_env().unwrap_or_else(|_| "warn,zen2play=info,sqlx=error".into());
        let log = tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr);
        if std::io::stderr().is_terminal() {
            log.init()
        } else {
            log.json().init()
        }

        let database = self.database.map_or_else(default_database, Ok)?;
        match self.command {
            Command::Serve(serve) => serve.run(&database).await?,
            Command::Solve { variant, solution } => {
                let folder =
                    solution.path().context("this user has no data folder; name one with --solution")?;
                operations::solve(variant, &folder)?;
            }
            Command::Backup { file } => {
                operations::back_up(&database, &file).await?;
                println!("Backed up to {}", file.display());
            }
            Command::Restore { file } => report(operations::restore(&database, &file).await?),
            Command::Move { to } => {
                println!("Copied {} rows.", operations::move_to_postgres(&database, &to).await?)
            }
            Command::CloseAccount { name } => {
                let name = operations::close_account(&database, &name).await?;
                println!("{name} is closed within a second or, if no server runs, as soon as one starts.");
            }
            Command::RecoveryCode { name } => {
                let renewed = operations::renew_recovery_code(&database, &name).await?;
                println!(
                    "{} can set a new password at /recover with {}",
                    renewed.name, renewed.recovery_code
                );
            }
        }
        Ok(())
    }
}

async fn bind(address: &str) -> Result<TcpListener> {
    TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"))
}

fn report(restored: operations::Restored) {
    for game in restored.unreadable {
        println!("Game {} does not replay, and a server will set it aside: {}", game.id, game.reason);
    }
    println!("Restored to {}", restored.destination.display());
    if let Some(kept) = restored.replaced {
        println!("The database that was there is now {}", kept.display());
    }
}

impl Serve {
    async fn run(self, database: &str) -> Result<()> {
        // The ports come first, so that a second start by mistake touches nothing.
        let listener = bind(&self.listen).await?;
        if let Some(address) = &self.metrics_listen {
            metrics::serve(bind(address).await?)?;
        }
        // Each socket is an open file, and the usual allowance is a thousand.
        let open_files = rlimit::increase_nofile_limit(u64::MAX)?;
        let address = listener.local_addr()?;
        let stop = stop_signal()?;
        let solutions = Solutions::within(self.solution.path());
        let node = Node::start(database, &self.config.rates, solutions, Time::default()).await?;
        tracing::info!(%address, open_files, version = env!("CARGO_PKG_VERSION"), "started");
        println!("zen2play is ready at http://{address}");
        tokio::select! {
            () = http::serve(node.site.clone(), self.config, listener, stop) => {}
            () = node.keep_time() => {}
        }
        if let Err(error) = node.stop().await {
            tracing::warn!(error = format!("{error:#}"), "the database was not closed cleanly");
        }
        tracing::info!("stopped");
        Ok(())
    }
}

fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}
