//! One turn backwards, for a whole row at once. A set bit always means that the hero wins.

use rules::{Point, Points};

use super::{
    cube::{self, Cube, Pattern},
    layout::{Frame, Layer, Layout},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    Placing,
    Sliding,
}

#[derive(Default)]
pub struct Scratch {
    source: Cube,
    part: Cube,
    loose: Cube,
    any: Cube,
    has_loose: Cube,
}

impl Scratch {
    /// Adds to `wins` the positions that the hero wins by moving to the arrangement `then`, which
    /// puts a piece on `to`. `after` holds the wins with the enemy to move.
    pub fn add_hero_move(
        &mut self,
        layout: &Layout,
        after: &Layer,
        then: Points,
        to: Point,
        wins: &mut [u64],
        frame: Frame,
    ) {
        let (row, row_frame) = layout.row(after, then);
        self.source.load(row);
        if frame.board.mills(then).contains(to) {
            self.take_best_piece(row_frame);
        }
        layout.add_row(&mut self.source, then, wins, frame);
    }

    /// Turns `source` into the wins of a hero who may first take a piece.
    fn take_best_piece(&mut self, frame: Frame) {
        for cube in [&mut self.loose, &mut self.any, &mut self.has_loose] {
            cube.fill(frame.words(), 0);
        }
        for point in frame.free {
            let holding = Pattern::holding(frame.dims(point));
            if frame.open_lines(point).next().is_none() {
                self.source.spread_into(self.loose.words_mut(), holding);
                self.has_loose.set(holding);
                continue;
            }
            self.source.spread_into(self.any.words_mut(), holding);
            self.part.fill(frame.words(), 0).set(holding);
            frame.open_lines(point).for_each(|line| self.part.clear(Pattern::holding(line)));
            cube::combine(self.has_loose.words_mut(), self.part.words(), |has, loose| has | loose);
            self.source.spread_into(self.part.fill(frame.words(), 0).words_mut(), holding);
            frame.open_lines(point).for_each(|line| self.part.clear(Pattern::holding(line)));
            cube::combine(self.loose.words_mut(), self.part.words(), |wins, more| wins | more);
        }
        cube::combine(self.any.words_mut(), self.has_loose.words(), |any, has_loose| any & !has_loose);
        self.source.load(self.loose.words());
        cube::combine(self.source.words_mut(), self.any.words(), |loose, in_mills| loose | in_mills);
    }

    /// The enemy's arrangements from which it can take a piece and not lose. `fewer` holds the
    /// hero's wins with one piece less, and is `None` if that is too few.
    pub fn saving_captures(&mut self, layout: &Layout, fewer: Option<&Layer>, frame: Frame) -> Vec<u64> {
        let Some(fewer) = fewer else { return vec![!0; frame.words()] };
        let mut saving = vec![0; frame.words()];
        let loose = frame.hero - frame.board.mills(frame.hero);
        for taken in if loose.is_empty() { frame.hero } else { loose } {
            self.source.load(layout.row(fewer, frame.hero - taken).0).invert();
            layout.add_row(&mut self.source, frame.hero - taken, &mut saving, frame);
        }
        saving
    }

    /// Adds to `escapes` the positions in which the enemy can close a mill and reach one of `saving`.
    pub fn add_capturing_escapes(&mut self, saving: &[u64], entry: Entry, escapes: &mut [u64], frame: Frame) {
        for to in frame.free.into_iter().filter(|&to| frame.open_lines(to).next().is_some()) {
            self.part.fill(frame.words(), 0);
            frame.open_lines(to).for_each(|line| self.part.set(Pattern::holding(line)));
            cube::combine(self.part.words_mut(), saving, |closed, saving| closed & saving);
            step_back(&self.part, to, entry, escapes, frame);
        }
    }

    /// Adds to `escapes` the positions in which the enemy can avoid `wins` without closing a mill.
    pub fn add_quiet_escapes(&mut self, wins: &[u64], entry: Entry, escapes: &mut [u64], frame: Frame) {
        self.source.load(wins).invert();
        for to in frame.free {
            let mut safe = &self.source;
            if frame.open_lines(to).next().is_some() {
                self.part.load(self.source.words());
                frame.open_lines(to).for_each(|line| self.part.clear(Pattern::holding(line)));
                safe = &self.part;
            }
            step_back(safe, to, entry, escapes, frame);
        }
    }
}

/// Adds to `before` the positions from which an enemy piece's arrival on `to` leads into `after`.
fn step_back(after: &Cube, to: Point, entry: Entry, before: &mut [u64], frame: Frame) {
    let without = frame.dims(to);
    match entry {
        Entry::Placing => after.spread_into(before, Pattern { with: 0, without }),
        Entry::Sliding => {
            for from in frame.board.neighbours(to) & frame.free {
                after.spread_into(before, Pattern { with: frame.dims(from), without });
            }
        }
    }
}

/// The subsets of `dims` dimensions whose size passes the test.
pub fn subsets_sized(dims: usize, wanted: impl Fn(u32) -> bool) -> Vec<u64> {
    let word = |high: u32| (0..64u32).map(|low| u64::from(wanted(high + low.count_ones())) << low).sum();
    let by_high_size: Vec<u64> = (0..dims as u32).map(word).collect();
    (0..cube::words_for(dims)).map(|high| by_high_size[high.count_ones() as usize]).collect()
}
