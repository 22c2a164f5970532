//! The steps between Zen's levels.

use anyhow::Result;
use rules::Variant;
use zen::Level;

use super::{Match, PlayerSpec};

/// Far more than a level that is limited by work ever takes.
const UNLIMITED_MS: u32 = 60_000;

#[derive(clap::Args)]
pub struct Ladder {
    /// The zen program
    zen: String,
    /// For each step and variant
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// Master's time for a move
    #[arg(long, default_value_t = 100)]
    master_ms: u32,
    /// Games at a time, each on one core
    #[arg(long, default_value_t = 1)]
    concurrency: usize,
}

impl Ladder {
    pub fn run(&self) -> Result<()> {
        for [lower, higher] in Level::ALL.array_windows() {
            let twelve = self.step(Variant::TWELVE, *lower, *higher)?;
            let nine = self.step(Variant::NINE, *lower, *higher)?;
            let mean = f64::midpoint(twelve, nine);
            println!(
                "{} over {}: Twelve {twelve:.1}%, Nine {nine:.1}%, mean {mean:.1}%",
                higher.key(),
                lower.key()
            );
        }
        Ok(())
    }

    /// The higher level's score, in percent.
    fn step(&self, variant: Variant, lower: Level, higher: Level) -> Result<f64> {
        let contest = Match {
            variant,
            first: self.player(higher)?,
            second: self.player(lower)?,
            games: self.games,
            opening: 2,
            seed: 1,
            concurrency: self.concurrency,
            sprt: None,
            save: None,
        };
        Ok(100.0 * contest.tally()?.score())
    }

    fn player(&self, level: Level) -> Result<PlayerSpec> {
        let millis = if level == Level::Master { self.master_ms } else { UNLIMITED_MS };
        format!("zen={},level={},ms={millis}", self.zen, level.key()).parse()
    }
}
