//! A table that follows from those one turn later.

use rayon::prelude::*;
use rules::{Variant, symmetry::subsets};

use super::{
    Layer,
    bars::{Row, Rows},
    fliers::add_flights,
    shelf::Shelf,
    turns::{Entry, Scratch},
};
use crate::{
    Result,
    cube::{self, subsets_sized},
    layout::{Frame, Layout},
    table::{Countdown, THREE, Table, countdown_turns},
};

/// A row's bits by the enemy's strength.
pub struct Sizes {
    /// With fewer than three. Only a capture leads there, so they are set only with the enemy to move.
    pub beaten: Vec<u64>,
    /// All others that are possible, but for a full board.
    pub in_play: Vec<u64>,
}

impl Sizes {
    pub fn of(variant: Variant, table: Table) -> Sizes {
        let dims = Layout::dims(table.pieces);
        let strength = |size: u8| size + table.enemy_hand();
        Sizes {
            beaten: subsets_sized(dims, |size| strength(size) < THREE),
            in_play: subsets_sized(dims, |size| {
                (THREE..=variant.pieces).contains(&strength(size)) && usize::from(size) < dims
            }),
        }
    }

    /// Turns the enemy's escapes into the hero's wins.
    pub fn invert(&self, escapes: &mut [u64]) {
        cube::combine(escapes, &self.in_play, |escapes, in_play| !escapes & in_play);
        cube::combine(escapes, &self.beaten, |lost, beaten| lost | beaten);
    }
}

/// `quiet` is the table after a move that takes nothing. `taking` is that after a capture, unless that leaves
/// the hero too few.
pub fn step_back(rows: &Rows, table: Table, quiet: &Layer, taking: Option<&Layer>) -> Layer {
    let layout = rows.layout;
    let words = Layout::row_words(table.pieces);
    let sizes = Sizes::of(layout.variant, table);
    let entry = if table.in_hand > 0 { Entry::Placing } else { Entry::Sliding };
    let mut layer = vec![0; layout.words(table.pieces)];
    let numbered = layer.par_chunks_mut(words).zip(&layout.rows[usize::from(table.pieces)]).enumerate();
    numbered.for_each_init(Scratch::default, |scratch, (number, (bits, &hero))| {
        let frame = layout.frame(hero);
        if table.hero_moves {
            let moves: Vec<_> = match entry {
                Entry::Placing => frame.free.into_iter().map(|to| (Row::plain(hero | to), to)).collect(),
                Entry::Sliding => rows.slides(Row::plain(hero)).collect(),
            };
            for (then, to) in moves {
                let after = taking.filter(|_| frame.board.mills(then.hero).contains(to)).unwrap_or(quiet);
                scratch.add_hero_move(rows, after, (then, to), bits, frame);
            }
            return cube::combine(bits, &sizes.in_play, |wins, in_play| wins & in_play);
        }
        let later = &quiet[number * words..][..words];
        let saving = scratch.saving_captures(rows, taking, Row::plain(hero));
        scratch.add_capturing_escapes(&saving, entry, bits, frame);
        scratch.add_quiet_escapes(later, entry, bits, frame);
        if entry == Entry::Sliding {
            let safe =
                |three, is_mill| if is_mill { cube::bit(&saving, three) } else { !cube::bit(later, three) };
            add_flights(safe, bits, frame);
        }
        sizes.invert(bits);
    });
    layer
}

/// Where the enemy has three, the hero wins unless the enemy's own table says that it holds.
pub fn copy_countdown(shelf: &Shelf, holds: Table, bits: &mut [u64], frame: Frame) {
    for dims in subsets(frame.free.len(), holds.pieces.into()) {
        cube::set_bit(bits, dims.0, !shelf.holds(holds, frame.points(dims.0), frame.hero));
    }
}

pub fn solve_placing(rows: &Rows, shelf: &mut Shelf, table: Table) -> Result<()> {
    let variant = rows.layout.variant;
    let limit = countdown_turns(variant);
    let later = |pieces| Table::wins(variant, table.in_hand - 1, pieces, !table.hero_moves);
    let mut quiet = later(table.pieces + u8::from(table.hero_moves));
    let can_spare_one = table.pieces > 0 && table.hero_strength() > THREE;
    let mut taking =
        if table.hero_moves { Some(quiet) } else { can_spare_one.then(|| later(table.pieces - 1)) };
    if let Some((Countdown { goal, turns_left }, limit)) = table.countdown.zip(limit) {
        quiet = quiet.counting(goal, turns_left - 1);
        taking = taking.map(|after| after.counting(goal, limit));
    }
    let holds = limit.filter(|_| table.countdown.is_none()).and_then(|limit| table.enemy_holds(limit));
    shelf.hold(&Vec::from_iter([Some(quiet), taking, holds].into_iter().flatten()))?;

    let mut layer = step_back(rows, table, shelf.layer(quiet), taking.map(|after| shelf.layer(after)));
    if let Some(holds) = holds {
        let each = layer
            .par_chunks_mut(Layout::row_words(table.pieces))
            .zip(&rows.layout.rows[usize::from(table.pieces)]);
        each.for_each(|(bits, &hero)| copy_countdown(shelf, holds, bits, rows.layout.frame(hero)));
    }
    shelf.folder.write(table, &layer)
}
