use std::{
    io::{IsTerminal, stderr},
    path::Path,
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use rules::{Position, Value, Variant};
use solution::{Needs, Plan, Solution};

const CLEAR_TO_END: &str = "\x1b[K";

/// Writes whatever is missing of the variant's solution, and says how far it is.
pub fn solve(variant: Variant, folder: &Path) -> Result<()> {
    ensure!(
        solution::VARIANTS.contains(&variant),
        "{} needs no files: Zen searches it to its end",
        variant.title
    );
    let plan = Plan::new(folder, variant);
    let Needs { disk, memory } = plan.needs();
    println!("Solving {} into {}", variant.title, folder.display());
    println!(
        "It needs about {disk} GB of disk and {memory} GB of memory. If it is stopped, the same command goes on."
    );

    let started = Instant::now();
    let is_terminal = stderr().is_terminal();
    let mut said = String::new();
    plan.solve(|share, doing| {
        // A log is spared the sweeps.
        let doing = if is_terminal { doing } else { doing.split(", sweep").next().unwrap_or(doing) };
        let progress = format!("{:.0}%, {doing}", 100.0 * share);
        let seconds = started.elapsed().as_secs();
        if is_terminal {
            eprint!("\r{seconds} s: {progress}{CLEAR_TO_END}");
        } else if progress != said {
            eprintln!("{seconds} s: {progress}");
        }
        said = progress;
    })?;
    eprintln!();

    let solution = Solution::find(folder, variant).context("the solution is incomplete")?;
    let start = Position::start(variant);
    let verdict = match solution.probe().value_for(&start, start.mover())? {
        Value::Win => "the first player wins",
        Value::Draw => "the game is a draw",
        Value::Loss => "the second player wins",
    };
    println!("Solved after {} s. With perfect play, {verdict}.", started.elapsed().as_secs());
    Ok(())
}
