//! How often a player goes on to win once it has a solved win and the hands are empty.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use rules::{Side, Stage, Value, Variant, record};
use solution::Solution;

/// `player` is the name in the records' tags.
pub fn measure(solution: &Solution, variant: Variant, file: &Path, player: &str) -> Result<()> {
    let mut games = Vec::new();
    let mut positions = Vec::new();
    for record in
        record::read(&fs::read_to_string(file).with_context(|| format!("reading {}", file.display()))?)?
    {
        let side = if record.tag("White") == Some(player) { Side::First } else { Side::Second };
        let game = record.replay(Some(variant))?.game;
        let own_turns = game.positions()[..game.ply()].iter().filter(|position| position.mover() == side);
        let first = positions.len();
        positions.extend(
            own_turns.filter(|position| position.stage(side) != Stage::Placing && position.hand(!side) == 0),
        );
        games.extend(game.outcome().map(|outcome| (first..positions.len(), outcome.winner() == Some(side))));
    }
    let values = solution.values(positions.len(), |index| positions[index])?;
    let chances: Vec<bool> = games
        .into_iter()
        .filter(|(turns, _)| values[turns.clone()].contains(&Value::Win))
        .map(|(_, won)| won)
        .collect();
    println!(
        "had a solved win in {} games, and won {}",
        chances.len(),
        chances.iter().filter(|&&won| won).count()
    );
    Ok(())
}
