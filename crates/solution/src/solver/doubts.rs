//! A capture that saves the enemy may not, if it leaves a bar on it. Each such doubt costs a search, so
//! most are lifted beforehand, a row at a time.

use rayon::prelude::*;

use super::{
    Layer,
    bars::Rows,
    step::Sizes,
    turns::{Entry, Scratch},
};
use crate::{layout::Layout, table::Table};

/// The hero's wins if the enemy's next move could close no mill at all, which is worse than any bar.
/// `wins` is the table itself: the hero is to move, and neither side flies.
pub fn wins_under_any_bar(rows: &Rows, table: Table, wins: &Layer) -> Layer {
    let layout = rows.layout;
    let words = Layout::row_words(table.pieces);
    let sizes = Sizes::of(layout.variant, table);
    let all = &rows.all[usize::from(table.pieces)];

    let mut waiting = vec![0; rows.waiting[usize::from(table.pieces)] * words];
    let each = waiting.par_chunks_mut(words).zip(wins.par_chunks(words)).zip(all);
    each.for_each_init(Scratch::default, |scratch, ((lost, wins), row)| {
        scratch.add_quiet_escapes(wins, Entry::Sliding, lost, layout.frame(row.hero));
        sizes.invert(lost);
    });

    let mut to_move = vec![0; wins.len()];
    to_move.par_chunks_mut(words).zip(all).for_each_init(Scratch::default, |scratch, (bits, &row)| {
        for turn in rows.slides(row) {
            scratch.add_hero_move(rows, &waiting, turn, bits, layout.frame(row.hero));
        }
    });
    to_move
}
