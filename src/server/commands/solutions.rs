//! Exact values, from the files that `zen2play solve` writes.

use anyhow::Context;
use rules::{Game, GameText, Value, record::MAX_TURNS};
use solution::Solution;

use super::caller::Caller;
use crate::{
    server::failure::{Result, require},
    wire::{Error, MOST_SOLVED, MoveValues, SolvedLine},
};

/// What the replies to the last position's moves cost, counted in positions.
const COST_OF_TRAPS: usize = 8;

/// Of the game's positions after `from` turns and more. `None` without a solution for it.
pub async fn solved(caller: Caller, game: GameText, from: usize) -> Result<Option<SolvedLine>> {
    let turns = game.ply();
    require(turns <= MAX_TURNS, Error::GameTooLong)?;
    require(from <= turns && turns - from < MOST_SOLVED, Error::Malformed)?;
    let solutions = &caller.site.solutions;
    let Some(solution) = solutions.find(game.variant) else { return Ok(None) };
    caller.site.limits.solved_positions(caller.address, turns - from + COST_OF_TRAPS)?;
    let answer = move || {
        let game = game.replay().ok().filter(|game| game.ply() == turns).ok_or(Error::Malformed)?;
        Ok(look_up(&solution, &game, from).context("reading the solution")?)
    };
    solutions.background.run(answer).await?
}

fn look_up(solution: &Solution, game: &Game, from: usize) -> solution::Result<Option<SolvedLine>> {
    let board = game.variant().board();
    let mut probe = solution.probe();
    let mut positions = Vec::new();
    let mut last = Vec::new();
    for position in &game.positions()[from..] {
        let Some(values) = probe.moves(position)? else { return Ok(None) };
        positions.push(MoveValues::of(board, &values));
        last = values;
    }
    let drawing = last.into_iter().filter(|&(_, value)| value == Value::Draw);
    let traps = drawing
        .map(|(turn, _)| Ok((board.move_text(turn), probe.losing_moves(&game.position().after(turn))?)));
    Ok(Some(SolvedLine { positions, traps: traps.collect::<solution::Result<_>>()? }))
}
