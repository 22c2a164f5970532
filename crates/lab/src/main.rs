mod accuracy;
mod arena;
mod composer;
mod conversion;
mod progress;
mod solver;
mod training;

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use rules::Variant;
use zen::{book::Book, eval::Network};

use crate::{arena::PlayerSpec, solver::Solution};

#[derive(clap::Args)]
struct Solved {
    variant: Variant,
    /// Holds the solution, which is computed if it is missing
    #[arg(long, default_value = "target/lab")]
    folder: PathBuf,
}

/// Tools for developing zen2play.
#[derive(Parser)]
enum Task {
    /// Play a match, and print the first player's score
    Arena(arena::Match),
    /// Play each of Zen's levels against the one below, in Twelve and Nine
    Ladder(arena::Ladder),
    /// Find the puzzles and drills of Twelve and Nine, and write their files
    Puzzles {
        #[arg(long, default_value = "public/puzzles")]
        folder: PathBuf,
    },
    /// Count how often a player gives up the solved value in a file of problems
    Accuracy { variant: Variant, problems: PathBuf, player: PlayerSpec },
    /// Count how many of its solved wins a player went on to win, in a match's saved games
    Conversion {
        #[command(flatten)]
        solved: Solved,
        games: PathBuf,
        player: String,
    },
    /// Print problems for `accuracy`
    Problems {
        #[command(flatten)]
        solved: Solved,
        #[arg(long, default_value_t = 1000)]
        count: usize,
        #[arg(long, default_value_t = 40)]
        last_turn: usize,
    },
    /// Write the opening book
    Book {
        #[command(flatten)]
        solved: Solved,
        output: PathBuf,
    },
    /// Play quick games and label their positions, into FOLDER/VARIANT-SEED.samples
    Samples {
        #[command(flatten)]
        solved: Solved,
        /// The network that plays; without one, pieces and threats are counted
        #[arg(long)]
        network: Option<PathBuf>,
        #[arg(long)]
        millions: usize,
        #[arg(long)]
        seed: u64,
    },
    /// Train a network on samples
    Train {
        variant: Variant,
        output: PathBuf,
        #[arg(required = true)]
        samples: Vec<PathBuf>,
        /// The network to go on from
        #[arg(long)]
        start: Option<PathBuf>,
        #[arg(long)]
        millions: usize,
    },
}

const MILLION: usize = 1_000_000;

fn main() -> Result<()> {
    match Task::parse() {
        Task::Arena(contest) => contest.run(),
        Task::Ladder(ladder) => ladder.run(),
        Task::Puzzles { folder } => {
            puzzles::VARIANTS.into_iter().try_for_each(|variant| composer::write_files(variant, &folder))
        }
        Task::Accuracy { variant, problems, player } => accuracy::measure(variant, &problems, &player),
        Task::Conversion { solved: Solved { variant, folder }, games, player } => {
            conversion::measure(&Solution::open(variant, &folder)?, variant, &games, &player)
        }
        Task::Problems { solved: Solved { variant, folder }, count, last_turn } => {
            accuracy::make_problems(&Solution::open(variant, &folder)?, variant, count, last_turn)
        }
        Task::Book { solved: Solved { variant, folder }, output } => {
            let positions = Book::positions(variant);
            let values =
                Solution::open(variant, &folder)?.values(positions.len(), |index| positions[index])?;
            Ok(fs::write(output, Book::pack(&values))?)
        }
        Task::Samples { solved: Solved { variant, folder }, network, millions, seed } => {
            let load = |path: PathBuf| {
                Network::new(variant, &training::read_weights(&path)?).context("another variant's network")
            };
            training::make_samples(variant, &folder, network.map(load).transpose()?, millions * MILLION, seed)
        }
        Task::Train { variant, output, samples, start, millions } => {
            let start = start.as_deref().map(training::read_weights).transpose()?;
            Ok(fs::write(output, training::train(variant, &samples, start, millions * MILLION)?.to_bytes())?)
        }
    }
}
