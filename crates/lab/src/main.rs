mod accuracy;
mod arena;
mod composer;
mod conversion;
mod hunt;
mod progress;
mod reasons;
mod training;
mod verification;

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use rules::Variant;
use solution::{Plan, Solution};
use zen::{book::Book, eval::Network};

use crate::arena::PlayerSpec;

#[derive(clap::Args)]
struct Solved {
    variant: Variant,
    /// Holds the solution, which is computed if it is missing
    #[arg(long, default_value = "target/lab")]
    folder: PathBuf,
}

impl Solved {
    fn open(&self) -> Result<Solution> {
        anyhow::ensure!(solution::VARIANTS.contains(&self.variant), "{} has no solution", self.variant.title);
        if let Some(solution) = Solution::find(&self.folder, self.variant) {
            return Ok(solution);
        }
        let bar = progress::bar("solving", 100);
        Plan::new(&self.folder, self.variant).solve(|share, doing| {
            bar.set_position((100.0 * share) as u64);
            bar.set_message(doing.to_owned());
        })?;
        bar.finish_and_clear();
        Solution::find(&self.folder, self.variant).context("the solution is incomplete")
    }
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
        #[arg(default_values_t = puzzles::VARIANTS)]
        variants: Vec<Variant>,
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
    /// Count the games from the start in which a player comes to stand lost against the solution
    Hunt {
        #[command(flatten)]
        solved: Solved,
        player: PlayerSpec,
        #[arg(long, default_value_t = 500)]
        games: u64,
    },
    /// Count the mistakes of middle levels that a review gives a cause for
    Reasons {
        #[command(flatten)]
        solved: Solved,
        #[arg(long, default_value_t = 100)]
        games: u64,
        /// Review with the solution's values
        #[arg(long)]
        exact: bool,
    },
    /// Check a solution against itself, Zen's tables and a plain search
    Verify {
        #[command(flatten)]
        solved: Solved,
        #[arg(long, default_value_t = 500)]
        games: usize,
    },
    /// Print problems for `accuracy`
    Problems {
        #[command(flatten)]
        solved: Solved,
        #[arg(long, default_value_t = 1000)]
        count: usize,
        #[arg(long, default_value_t = 40)]
        last_turn: usize,
        #[arg(long, default_value_t = 7)]
        seed: u64,
    },
    /// Write the opening book
    Book {
        #[command(flatten)]
        solved: Solved,
        output: PathBuf,
    },
    /// Play quick games and label their positions, into FOLDER/VARIANT-SEED.samples, and the
    /// corrections to their mistakes into FOLDER/VARIANT-SEED.mined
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
        Task::Puzzles { variants, folder } => {
            variants.into_iter().try_for_each(|variant| composer::write_files(variant, &folder))
        }
        Task::Accuracy { variant, problems, player } => accuracy::measure(variant, &problems, &player),
        Task::Conversion { solved, games, player } => {
            conversion::measure(&solved.open()?, solved.variant, &games, &player)
        }
        Task::Hunt { solved, player, games } => hunt::measure(&solved.open()?, &player, games),
        Task::Reasons { solved, games, exact } => {
            reasons::measure(solved.variant, games, exact.then(|| solved.open()).transpose()?.as_ref())
        }
        Task::Verify { solved, games } => verification::verify(&solved.open()?, games),
        Task::Problems { solved, count, last_turn, seed } => {
            accuracy::make_problems(&solved.open()?, solved.variant, count, last_turn, seed)
        }
        Task::Book { solved, output } => {
            let positions = Book::positions(solved.variant);
            let values = solved.open()?.values(positions.len(), |index| positions[index])?;
            Ok(fs::write(output, Book::pack(&values))?)
        }
        Task::Samples { solved, network, millions, seed } => {
            let Solved { variant, ref folder } = solved;
            let load = |path: PathBuf| {
                Network::new(variant, &training::read_weights(&path)?).context("another variant's network")
            };
            let network = network.map(load).transpose()?;
            let (played, mined) =
                training::make_samples(&solved.open()?, network.as_ref(), millions * MILLION, seed)?;
            fs::write(folder.join(format!("{variant}-{seed}.samples")), bytemuck::cast_slice(&played))?;
            Ok(fs::write(folder.join(format!("{variant}-{seed}.mined")), bytemuck::cast_slice(&mined))?)
        }
        Task::Train { variant, output, samples, start, millions } => {
            let start = start.as_deref().map(training::read_weights).transpose()?;
            Ok(fs::write(output, training::train(variant, &samples, start, millions * MILLION)?.to_bytes())?)
        }
    }
}
