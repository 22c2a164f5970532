//! Checks a whole solution on the positions of seeded games, against itself and against what shares no code with it.

use anyhow::{Result, ensure};
use fastrand::Rng;
use puzzles::{Goal, Prover, Task};
use rules::{Points, Position, Side, Value};
use solution::{Probe, Solution};
use zen::{Engine, endgame};

use crate::progress;

const SEARCHED: Task = Task { goal: Goal::Win, moves: 3 };

/// How many positions each check applied to.
#[derive(Debug, Default)]
struct Checked {
    best_of_its_moves: usize,
    decided_by_a_bar: usize,
    in_zens_tables: usize,
    won_by_plain_search: usize,
}

/// Returns the positions that a good move, and any move, leads to.
fn check(
    position: &Position,
    probe: &mut Probe,
    tables: &endgame::Tables,
    checked: &mut Checked,
) -> Result<[Vec<Position>; 2]> {
    let mover = position.mover();
    let value = probe.value_for(position, mover)?;
    let moves = probe.moves(position)?.unwrap_or_default();
    ensure!(
        moves.iter().map(|&(_, value)| value).max() == Some(value),
        "not the best of its moves: {position:?}"
    );
    checked.best_of_its_moves += 1;

    let unbarred = Side::BOTH
        .into_iter()
        .fold(*position, |position, side| position.with_barred_mills(side, Points::NONE));
    checked.decided_by_a_bar +=
        usize::from(unbarred != *position && probe.value_for(&unbarred, mover)? != value);

    let counted =
        if position.variant().limit_counts_throughout() { position.setup().validate()? } else { *position };
    if let Some(known) = tables.probe(&counted) {
        let known = match known {
            endgame::Value::Win(_) => Value::Win,
            endgame::Value::Draw => Value::Draw,
            endgame::Value::Loss(_) => Value::Loss,
        };
        ensure!(known == value, "Zen's tables say {known:?}: {position:?}");
        checked.in_zens_tables += 1;
    }
    let winning = Prover::new().right_moves(position, SEARCHED);
    ensure!(winning.iter().all(|&turn| moves.contains(&(turn, Value::Win))), "a search wins: {position:?}");
    checked.won_by_plain_search += usize::from(!winning.is_empty());

    let after = |least| {
        Vec::from_iter(moves.iter().filter(|(_, each)| *each >= least).map(|&(turn, _)| position.after(turn)))
    };
    Ok([after(value), after(Value::Loss)])
}

pub fn verify(solution: &Solution, games: usize) -> Result<()> {
    const MOST_TURNS: usize = 120;
    let variant = solution.variant();
    let mut engine = Engine::new(1);
    let tables = engine.tables(variant).expect("a solved game has fliers");
    let mut probe = solution.probe();
    let mut rng = Rng::with_seed(1);
    let mut checked = Checked::default();
    for _ in progress::bar("games", games).wrap_iter(0..games) {
        let mut position = Position::start(variant);
        for _ in 0..MOST_TURNS {
            let [good, any] = check(&position, &mut probe, tables, &mut checked)?;
            // Captures bring bars and endings.
            let takes = |next: &&Position| next.strength(next.mover()) < position.strength(next.mover());
            let capture =
                rng.choice(Vec::from_iter(any.iter().filter(takes))).filter(|_| rng.u8(..4) > 0).copied();
            let choices = if rng.bool() { good } else { any };
            let Some(next) = capture.or(rng.choice(choices)).filter(|next| next.outcome().is_none()) else {
                break;
            };
            position = next;
        }
    }
    println!("no difference: {checked:?}");
    Ok(())
}
