//! How often an engine's move gives up the solved value of a position.

use std::{fs, path::Path};

use anyhow::{Context, Result, bail};
use fastrand::Rng;
use rules::{Game, Position, Variant};
use solution::Solution;
use zen::{Engine, Level, Limits};

use crate::{arena::PlayerSpec, progress};

/// Each row of the file is a game's moves, its value, and the moves that keep that value.
pub fn measure(variant: Variant, file: &Path, spec: &PlayerSpec) -> Result<()> {
    let text = fs::read_to_string(file).with_context(|| format!("reading {}", file.display()))?;
    let rows: Vec<&str> = text.lines().filter(|row| !row.starts_with('#')).collect();
    let mut player = spec.start(variant)?;
    let mut given_up = 0;
    for row in progress::bar("positions", rows.len()).wrap_iter(rows.iter()) {
        let [moves, _, keeping] = row.split('\t').collect::<Vec<_>>()[..] else {
            bail!("\"{row}\" is not three columns")
        };
        player.new_game()?;
        let answer = player.choose(&Game::replay(Position::start(variant), moves)?)?;
        given_up += usize::from(!keeping.split(' ').any(|turn| turn == answer));
    }
    println!(
        "value given up in {given_up} of {} positions ({:.1}%)",
        rows.len(),
        100.0 * given_up as f64 / rows.len() as f64
    );
    Ok(())
}

/// Prints such a file: positions of loosely played games in which some moves keep the value and some do not.
pub fn make_problems(
    solution: &Solution,
    variant: Variant,
    count: usize,
    last_turn: usize,
    seed: u64,
) -> Result<()> {
    let mut rng = Rng::with_seed(seed);
    let mut engine = Engine::new(seed);
    let mut games = Vec::new();
    while games.len() < 6 * count {
        let mut game = Game::new(variant);
        let turns = rng.usize(3..=last_turn);
        while game.ply() < turns && game.outcome().is_none() {
            let random = game.ply() < 5 && rng.bool() || rng.u8(..20) == 0;
            let turn = if random { rng.choice(game.legal_moves()) } else { None };
            game.play(turn.unwrap_or_else(|| engine.think(&game, Level::Master, Limits::depth(2))[0].turn))?;
        }
        let ends = |turn| game.position().after(turn).outcome().is_some();
        if game.outcome().is_none() && !game.legal_moves().into_iter().any(ends) {
            games.push(game);
        }
    }
    let after = |game: &Game| {
        game.legal_moves().into_iter().map(|turn| game.position().after(turn)).collect::<Vec<_>>()
    };
    let positions: Vec<Position> = games.iter().flat_map(after).collect();
    let mut values = solution.values(positions.len(), |index| positions[index])?.into_iter();
    let rows = games.iter().filter_map(|game| {
        let moves: Vec<_> = game.legal_moves().into_iter().zip(&mut values).collect();
        let best = moves.iter().map(|&(_, value)| value).min()?;
        let keeping: Vec<_> =
            moves.iter().filter(|&&(_, value)| value == best).map(|&(turn, _)| turn).collect();
        let value = (!best).name();
        let keep = variant.board().moves_text(&keeping);
        (keeping.len() < moves.len()).then(|| format!("{}\t{value}\t{keep}", game.moves_text()))
    });
    rows.take(count).for_each(|row| println!("{row}"));
    Ok(())
}
