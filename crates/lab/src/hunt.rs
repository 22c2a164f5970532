//! Games from the start against an opponent that has the solution, and steers towards the player's mistakes.

use anyhow::{Context, Result};
use fastrand::Rng;
use rayon::prelude::*;
use rules::{Game, Move, Side, Value};
use solution::{Probe, Solution};
use zen::{Engine, Level, Limits};

use crate::{arena::PlayerSpec, progress};

/// The hunter guesses the player's reply with a search of this size.
const GUESSING_NODES: u64 = 2000;

/// Among the moves that keep the value: one after which a hasty Zen goes wrong, and many replies lose.
fn steer(game: &Game, probe: &mut Probe, engine: &mut Engine, rng: &mut Rng) -> Result<Move> {
    const VARIETY: f32 = 0.3;
    let moves = probe.moves(game.position())?.context("a game from the start")?;
    let best = moves.iter().map(|&(_, value)| value).max();
    let mut promises = Vec::new();
    for &(turn, _) in moves.iter().filter(|&&(_, value)| Some(value) == best) {
        let mut next = game.clone();
        next.play(turn)?;
        let position = next.position();
        let traps = probe.losing_moves(position)? as f32 / position.legal_moves().len().max(1) as f32;
        let guess = if traps > 0.0 {
            engine.think(&next, Level::Master, Limits::nodes(GUESSING_NODES))
        } else {
            Vec::new()
        };
        let after_guess =
            guess.first().map(|line| probe.value_for(&position.after(line.turn), position.mover()));
        let goes_wrong = after_guess.transpose()? == Some(Value::Loss);
        promises.push((f32::from(goes_wrong) + traps + VARIETY * rng.f32(), turn));
    }
    let most = promises.into_iter().max_by(|one, other| one.0.total_cmp(&other.0));
    Ok(most.context("the game is over")?.1)
}

/// The game, if the player came to stand lost in it. It counts as lost from then on.
fn play(solution: &Solution, spec: &PlayerSpec, engine: &mut Engine, seed: u64) -> Result<Option<Game>> {
    let mut player = spec.start(solution.variant())?;
    player.new_game()?;
    let side = Side::BOTH[seed as usize % 2];
    let mut rng = Rng::with_seed(seed);
    let mut probe = solution.probe();
    let mut game = Game::new(solution.variant());
    while game.outcome().is_none() {
        if game.position().mover() != side {
            game.play(steer(&game, &mut probe, engine, &mut rng)?)?;
            continue;
        }
        game.play_text(&player.choose(&game)?)?;
        if probe.value_for(game.position(), side)? == Value::Loss {
            return Ok(Some(game));
        }
    }
    Ok(None)
}

pub fn measure(solution: &Solution, spec: &PlayerSpec, games: u64) -> Result<()> {
    let bar = progress::bar("games", games as usize);
    let play = |engine: &mut Engine, seed| {
        bar.inc(1);
        play(solution, spec, engine, seed)
    };
    let games: Vec<_> =
        (0..games).into_par_iter().map_init(|| Engine::new(0), play).collect::<Result<_>>()?;
    games.iter().flatten().for_each(|lost| println!("{}", lost.moves_text()));
    println!("came to stand lost in {} of {} games", games.iter().flatten().count(), games.len());
    Ok(())
}
