//! Solves the positions with empty hands and one number of the hero's pieces, by stepping back until
//! nothing changes.

use rayon::prelude::*;
use rules::Points;

use super::{
    Layer,
    bars::{HERO, Row, Rows},
    doubts::wins_under_any_bar,
    fliers::add_flights,
    shelf::{Lookup, Shelf},
    step::{Sizes, copy_countdown},
    turns::{Entry, Scratch},
};
use crate::{
    Result,
    cube::{self, subsets_sized},
    layout::Layout,
    table::{Goal, THREE, Table, countdown_turns},
    verdict::{Tables, any_move},
};

/// The rows of a batch are worked on together, and do not see each other's news before the next sweep.
const BATCHES: usize = 64;
/// The turns that a barred mill is searched for.
const BAR_TURNS: u8 = 2;

/// What only its own row reads.
struct Work {
    row: Row,
    /// The rows that the hero's moves lead to.
    successors: Vec<u32>,
    to_move: Vec<u64>,
    /// The enemy escapes by a capture.
    saved: Vec<u64>,
    /// It would, but for the bar that the capture may leave on it. Empty where there is no such rule.
    doubtful: Vec<u64>,
}

struct Solver<'a> {
    rows: &'a Rows<'a>,
    shelf: &'a Shelf<'a>,
    words: usize,
    sizes: Sizes,
    /// The bits that sweeps may add to the hero's turn.
    open: Vec<u64>,
    waiting: Layer,
    /// The batch in which each row of `waiting` last changed.
    changed_at: Vec<usize>,
}

pub fn solve(rows: &Rows, shelf: &mut Shelf, pieces: u8, say: &mut dyn FnMut(&str)) -> Result<()> {
    let variant = rows.layout.variant;
    let [waiting, to_move] = [false, true].map(|hero_moves| Table::wins(variant, 0, pieces, hero_moves));
    let fewer = (pieces > THREE).then(|| Table::wins(variant, 0, pieces - 1, true));
    say(&format!("moving, {pieces} pieces"));
    shelf.hold(&[Vec::from_iter(fewer), searched_for_bars(rows, pieces)].concat())?;

    let sizes = Sizes::of(variant, waiting);
    let waiting_rows = rows.waiting[usize::from(pieces)];
    let mut solver = Solver {
        rows,
        shelf,
        words: Layout::row_words(pieces),
        open: sizes.in_play.clone(),
        waiting: sizes.beaten.repeat(waiting_rows),
        changed_at: vec![0; waiting_rows],
        sizes,
    };
    let mut work = solver.begin(pieces, fewer);
    // The enemy's last turn before the limit is never a loss, so the hero's wins come two turns sooner.
    if let Some(holds) = countdown_turns(variant).and_then(|limit| waiting.enemy_holds(limit - 2)) {
        solver.settle_countdown(&mut work, holds, pieces);
    }
    for sweep in 0.. {
        match solver.sweep(&mut work, sweep)? {
            0 => break,
            changed => say(&format!("moving, {pieces} pieces, sweep {}: {changed} rows changed", sweep + 1)),
        }
    }
    shelf.folder.write(waiting, &solver.waiting[..rows.layout.words(pieces)])?;
    drop(solver);
    shelf.folder.write(to_move, &Vec::from_iter(work.into_iter().flat_map(|work| work.to_move)))
}

/// The tables that a search from an enemy's capture can reach.
fn searched_for_bars(rows: &Rows, pieces: u8) -> Vec<Table> {
    let variant = rows.layout.variant;
    let mut tables = Vec::new();
    for hero_moves in [false, true] {
        let table = |pieces| Table::wins(variant, 0, pieces, hero_moves);
        tables.extend((THREE..pieces).filter(|_| variant.barred_mill).map(table));
        for left in countdown_turns(variant).into_iter().flat_map(|limit| limit - BAR_TURNS..=limit) {
            tables.extend([Goal::Win, Goal::Hold].map(|goal| table(THREE).counting(goal, left)));
        }
    }
    tables
}

impl Solver<'_> {
    /// Whatever the enemy's captures save is known from the layer below, once and for all.
    fn begin(&self, pieces: u8, fewer: Option<Table>) -> Vec<Work> {
        let sliding = fewer.filter(|table| self.rows.layout.variant.barred_mill && table.pieces > THREE);
        let at_most = sliding.map(|table| wins_under_any_bar(self.rows, table, self.shelf.layer(table)));
        let fewer = fewer.map(|table| self.shelf.layer(table));
        let all = self.rows.all[usize::from(pieces)].par_iter().enumerate();
        let begin = |scratch: &mut Scratch, (number, &row)| {
            let mut work = self.begin_row(scratch, number, row, fewer);
            if let Some(at_most) = at_most.as_ref().filter(|_| !work.doubtful.is_empty()) {
                self.lift_doubts(scratch, &mut work, at_most);
            }
            work
        };
        all.map_init(Scratch::default, begin).collect()
    }

    fn lift_doubts(&self, scratch: &mut Scratch, work: &mut Work, wins_at_most: &Layer) {
        let frame = self.rows.layout.frame(work.row.hero);
        let saving = scratch.saving_captures(self.rows, Some(wins_at_most), work.row);
        let mut sure = vec![0; self.words];
        scratch.add_capturing_escapes(&saving, Entry::Sliding, &mut sure, frame);
        cube::combine(&mut sure, &work.doubtful, |sure, doubtful| sure & doubtful);
        cube::combine(&mut work.saved, &sure, |saved, sure| saved | sure);
        cube::combine(&mut work.doubtful, &sure, |doubtful, sure| doubtful & !sure);
    }

    fn begin_row(&self, scratch: &mut Scratch, number: usize, row: Row, fewer: Option<&Layer>) -> Work {
        let frame = self.rows.layout.frame(row.hero);
        let successors = self.rows.slides(row).map(|(then, _)| self.rows.locate(then).0 as u32).collect();
        let mut work =
            Work { row, successors, to_move: vec![0; self.words], saved: Vec::new(), doubtful: Vec::new() };
        if number >= self.changed_at.len() {
            return work;
        }
        work.saved = vec![0; self.words];
        let saving = scratch.saving_captures(self.rows, fewer, row);
        scratch.add_capturing_escapes(&saving, Entry::Sliding, &mut work.saved, frame);
        add_flights(|three, is_mill| is_mill && cube::bit(&saving, three), &mut work.saved, frame);
        if self.rows.layout.variant.barred_mill {
            work.doubtful = scratch.running_mills(frame).to_vec();
            cube::combine(&mut work.doubtful, &work.saved, |running, saved| running & saved);
            cube::combine(&mut work.saved, &work.doubtful, |saved, doubtful| saved & !doubtful);
        }
        work
    }

    /// Fixes the hero's wins against three pieces, from the table in which those are the hero.
    fn settle_countdown(&mut self, work: &mut [Work], holds: Table, pieces: u8) {
        let layout = self.rows.layout;
        let mut later = self.waiting.clone();
        let plain = later.par_chunks_mut(self.words).zip(&layout.rows[usize::from(pieces)]);
        plain.for_each(|(bits, &hero)| copy_countdown(self.shelf, holds, bits, layout.frame(hero)));
        let three = subsets_sized(Layout::dims(pieces), |size| size == THREE);
        work.par_iter_mut().for_each_init(Scratch::default, |scratch, Work { row, to_move, .. }| {
            for turn in self.rows.slides(*row) {
                scratch.add_hero_move(self.rows, &later, turn, to_move, layout.frame(row.hero));
            }
            cube::combine(to_move, &three, |wins, three| wins & three);
        });
        cube::combine(&mut self.open, &three, |open, three| open & !three);
    }

    /// Returns how many rows changed.
    fn sweep(&mut self, work: &mut [Work], sweep: usize) -> Result<usize> {
        let size = work.len().div_ceil(BATCHES);
        let mut changed_rows = 0;
        for (batch, work) in work.chunks_mut(size).enumerate() {
            let now = (sweep + 1) * BATCHES + batch;
            let last_visit = (sweep > 0).then(|| now - BATCHES);
            let visit = |scratch: &mut Scratch, (place, work): (usize, &mut Work)| {
                let number = batch * size + place;
                let has_changed =
                    self.add_hero_moves(scratch, work, last_visit) && number < self.changed_at.len();
                has_changed.then(|| Ok((number, self.enemy_turn(scratch, work)?)))
            };
            let visits = work.par_iter_mut().enumerate().map_init(Scratch::default, visit);
            for (number, lost) in visits.flatten().collect::<Result<Vec<_>>>()? {
                let stored = &mut self.waiting[number * self.words..][..self.words];
                if *stored != *lost {
                    stored.copy_from_slice(&lost);
                    self.changed_at[number] = now;
                    changed_rows += 1;
                }
            }
        }
        Ok(changed_rows)
    }

    /// Reads the rows that have changed since the last visit. False if that brought nothing.
    fn add_hero_moves(&self, scratch: &mut Scratch, work: &mut Work, last_visit: Option<usize>) -> bool {
        let is_news = |&row: &u32| last_visit.is_none_or(|visit| self.changed_at[row as usize] >= visit);
        if last_visit.is_some() && !work.successors.iter().any(is_news) {
            return false;
        }
        let frame = self.rows.layout.frame(work.row.hero);
        let mut wins = vec![0; self.words];
        for (turn, _) in self.rows.slides(work.row).zip(&work.successors).filter(|(_, row)| is_news(row)) {
            scratch.add_hero_move(self.rows, &self.waiting, turn, &mut wins, frame);
        }
        cube::combine(&mut wins, &self.open, |wins, open| wins & open);
        cube::combine(&mut wins, &work.to_move, |wins, known| wins | known);
        std::mem::replace(&mut work.to_move, wins) != work.to_move || last_visit.is_none()
    }

    /// The row's wins with the enemy to move.
    fn enemy_turn(&self, scratch: &mut Scratch, work: &mut Work) -> Result<Vec<u64>> {
        let frame = self.rows.layout.frame(work.row.hero);
        let mut lost = work.saved.clone();
        scratch.add_quiet_escapes(&work.to_move, Entry::Sliding, &mut lost, frame);
        add_flights(|three, is_mill| !is_mill && !cube::bit(&work.to_move, three), &mut lost, frame);
        self.sizes.invert(&mut lost);
        let mut lookup = Lookup::on(self.shelf);
        // A doubt is settled only once nothing else saves the enemy.
        for (word, doubtful) in work.doubtful.iter_mut().enumerate() {
            let mut deciding = *doubtful & lost[word];
            *doubtful &= !deciding;
            while deciding != 0 {
                let dims = word as u32 * 64 + deciding.trailing_zeros();
                deciding &= deciding - 1;
                if self.escapes_by_capture(&mut lookup, work.row, frame.points(dims))? {
                    cube::set_bit(&mut work.saved, dims, true);
                    cube::set_bit(&mut lost, dims, false);
                }
            }
        }
        Ok(lost)
    }

    fn escapes_by_capture(&self, lookup: &mut Lookup, row: Row, enemy: Points) -> Result<bool> {
        let position = self.rows.position(row, enemy, 0, !HERO);
        any_move(&position, |turn| Ok(turn.capture().is_some() && !lookup.wins(&position.after(turn), HERO)?))
    }
}
