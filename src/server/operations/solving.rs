use std::{
    io::{IsTerminal, stderr},
    path::Path,
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use rules::{Position, Value, Variant};
use solution::{Needs, Plan, Solution};

/// Writes whatever is missing of the variant's solution, and says how far it is.
pub fn solve(variant: Variant, folder: &Path) -> Result<()> {
    ensure!(solution::VARIANTS.contains(&variant), "{} needs no files: Zen searches it to its end", variant.title);
    let plan = Plan::new(folder, variant);
    let Needs { disk, memory } = plan.needs();
    println!("Solving {} into {}", variant.title, folder.display());
    println!("It needs {disk} GB of disk and {memory} GB of memory. If it is stopped, the same command goes on.");

    let started = Instant::now();
    let (line_start, line_end) = if stderr().is_terminal() { ("\r", "\x1b[K") } else { ("", "\n") };
    let mut said = String::new();
    plan.solve(|share, doing| {
        let progress = format!("{:.0}%, {doing}", 100.0 * share);
        if progress != said {
            eprint!("{line_start}{} s: {progress}{line_end}", started.elapsed().as_secs());
            said = progress;
        }
    })?;
    eprint!("{line_start}{line_end}");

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
