//! Exact values, from the files that `zen2play solve` writes.

use std::{
    path::PathBuf,
    sync::{Arc, OnceLock},
    time::Duration,
};

use anyhow::Context;
use rules::{Game, GameText, Value, Variant, record::MAX_TURNS};
use solution::{Solution, VARIANTS};

use super::{background::Background, caller::Caller};
use crate::{
    server::failure::{Result, require},
    wire::{Error, MOST_SOLVED, MoveValues, SolvedLine},
};

const LONGEST_WAIT: Duration = Duration::from_secs(5);
/// What the replies to the last position's moves cost, counted in positions.
const COST_OF_TRAPS: usize = 8;

pub struct Solutions {
    folder: Option<PathBuf>,
    found: [OnceLock<Arc<Solution>>; VARIANTS.len()],
    background: Background,
}

impl Solutions {
    pub fn within(folder: Option<PathBuf>) -> Solutions {
        Solutions { folder, found: Default::default(), background: Background::new(LONGEST_WAIT) }
    }

    /// It looks again each time, since a solution may be completed while the server runs.
    fn find(&self, variant: Variant) -> Option<Arc<Solution>> {
        let found = &self.found[VARIANTS.iter().position(|&each| each == variant)?];
        if found.get().is_none() {
            _ = found.set(Arc::new(Solution::find(self.folder.as_ref()?, variant)?));
        }
        found.get().cloned()
    }
}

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
