//! A hero with three pieces and empty hands, for every count of the move limit.

use super::{
    Layer,
    bars::Rows,
    step::{Sizes, step_back},
};
use crate::{
    Result,
    file::Folder,
    table::{Goal, THREE, Table, countdown_turns},
};

/// The hero's capture starts the count again, in the table that this very count leads to. But it leaves the
/// enemy a piece less, so each round makes that table right for one more of them.
pub fn solve(rows: &Rows, folder: &Folder, goal: Goal, say: &mut dyn FnMut(&str)) -> Result<()> {
    let variant = rows.layout.variant;
    let limit = countdown_turns(variant).expect("only such a variant has this job");
    let table = |hero_moves, left| Table::wins(variant, 0, THREE, hero_moves).counting(goal, left);
    // Three pieces cannot shut an enemy in, so at the limit every game in play is drawn.
    let at_the_limit = |goal, hero_moves| {
        let Sizes { beaten, in_play } = Sizes::of(variant, table(hero_moves, 0));
        let reached = |(beaten, in_play): (u64, u64)| {
            (if hero_moves { 0 } else { beaten }) | if goal == Goal::Hold { in_play } else { 0 }
        };
        Vec::from_iter(beaten.into_iter().zip(in_play).map(reached))
            .repeat(rows.all[usize::from(THREE)].len())
    };
    // The sides move in turn from the limit back to a count of zero, where the hero moves or waits.
    let count_back = |last_moves: bool, after_capture: &Layer, keep: &dyn Fn(Table, &Layer) -> Result<()>| {
        let table = |left: u8| table(last_moves == (limit - left).is_multiple_of(2), left);
        let mut layer = at_the_limit(goal, table(0).hero_moves);
        keep(table(0), &layer)?;
        for table in (1..=limit).map(table) {
            layer = step_back(rows, table, &layer, table.hero_moves.then_some(after_capture));
            keep(table, &layer)?;
        }
        Ok(layer)
    };

    let mut after_capture = at_the_limit(Goal::Win, false);
    for round in 1.. {
        say(&format!("three pieces, round {round}"));
        let better = count_back(false, &after_capture, &|_, _| Ok(()))?;
        if std::mem::replace(&mut after_capture, better) == after_capture {
            break;
        }
    }
    for last_moves in [false, true] {
        count_back(last_moves, &after_capture, &|table, layer| folder.write(table, layer))?;
    }
    Ok(())
}
