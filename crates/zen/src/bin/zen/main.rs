mod command;
mod replay;
mod uci;

use std::{path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::{Parser, Subcommand};
use rules::Variant;

/// Zen, a computer player for the mill games. With no command it speaks UCI-style lines.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Search fixed positions, and print the node count and the speed
    Bench,
    /// Print the variant, final position and result of each game in a record
    Replay {
        file: PathBuf,
        /// The game that a record without a Variant tag holds: twelve, nine or three
        #[arg(long)]
        variant: Option<Variant>,
    },
}

fn main() -> ExitCode {
    let Err(error) = run(Arguments::parse().task) else { return ExitCode::SUCCESS };
    eprintln!("zen: {error:#}");
    ExitCode::FAILURE
}

fn run(task: Option<Task>) -> Result<()> {
    match task {
        None => uci::serve(),
        Some(Task::Replay { file, variant }) => replay::print(&file, variant),
        Some(Task::Bench) => {
            let report = zen::bench::run(zen::Engine::new(0));
            println!("tables: {:.2} s", report.table_seconds);
            for (name, speed) in [("perft", report.perft), ("search", report.search)] {
                println!("{name}: {} nodes {:.0} nps", speed.nodes, speed.nodes as f64 / speed.seconds);
            }
            Ok(())
        }
    }
}
