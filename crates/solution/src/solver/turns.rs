//! One turn backwards, for a whole row at once. A set bit always means that the hero reaches its goal.

use arrayvec::ArrayVec;
use rules::{Point, Points, symmetry::Symmetry};

use super::{
    Layer,
    bars::{Row, Rows},
};
use crate::{
    cube::{self, Cube, Pattern},
    layout::Frame,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    Placing,
    Sliding,
}

/// No point lies on more.
const MOST_LINES: usize = 4;

/// For each of a row's dimensions, the lines through it on which the enemy can have a mill.
pub struct OpenLines([ArrayVec<u32, MOST_LINES>; Point::LIMIT]);

impl OpenLines {
    pub fn of(frame: Frame) -> OpenLines {
        let mut open = OpenLines(Default::default());
        for line in frame.board.lines().map(Points::from_iter).filter(|&line| frame.free.contains_all(line)) {
            line.into_iter().for_each(|point| open.0[point.index()].push(frame.dims(line)));
        }
        open
    }

    pub fn through(&self, point: Point) -> &[u32] {
        &self.0[point.index()]
    }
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
    /// Loads the stored row that stands for `row`, and returns the symmetry that leads there.
    fn load<'a>(&mut self, rows: &Rows<'a>, layer: &Layer, row: Row) -> &'a Symmetry {
        let (number, symmetry) = rows.locate(row);
        let words = rows.layout.frame(row.hero).words();
        self.source.load(&layer[number * words..][..words]);
        symmetry
    }

    /// Adds the loaded row, for the hero on `then`, to a row in `frame`. The two differ by a placement, a step
    /// or a lost piece.
    fn add_source(&mut self, symmetry: &Symmetry, then: Points, target: &mut [u64], frame: Frame) {
        let mut names = ArrayVec::<Point, { Point::LIMIT }>::from_iter(frame.board.points() - then);
        let stored = symmetry.image(frame.board.points() - then);
        for point in frame.board.points() - then {
            names[(stored.0 & (symmetry.image(point.into()).0 - 1)).count_ones() as usize] = point;
        }
        // No enemy stands on the point left or the point entered, so one dimension serves for both.
        let left = frame.hero - then;
        let entered = then - frame.hero;
        if let Some(entered) = entered.first() {
            if let Some(name) = names.iter_mut().find(|name| left.contains(**name)) {
                *name = entered;
            } else {
                self.source.grow();
                names.push(entered);
            }
        }
        let target_names = ArrayVec::<Point, { Point::LIMIT }>::from_iter(frame.free);
        self.source.add_to(&mut names, target, &target_names, frame.dims(entered));
    }

    /// Adds to `wins` the positions that the hero wins by moving to `then`, which puts a piece on `to`.
    /// `after` holds the wins with the enemy to move.
    pub fn add_hero_move(
        &mut self,
        rows: &Rows,
        after: &Layer,
        (then, to): (Row, Point),
        wins: &mut [u64],
        frame: Frame,
    ) {
        let symmetry = self.load(rows, after, then);
        if frame.board.mills(then.hero).contains(to) {
            self.take_best_piece(rows.layout.frame(symmetry.image(then.hero)));
        }
        self.add_source(symmetry, then.hero, wins, frame);
    }

    /// Turns `source` into the wins of a hero who may first take a piece.
    fn take_best_piece(&mut self, frame: Frame) {
        for cube in [&mut self.loose, &mut self.any, &mut self.has_loose] {
            cube.fill(frame.words(), 0);
        }
        let open = OpenLines::of(frame);
        for point in frame.free {
            let holding = Pattern::holding(frame.dims(point));
            let lines = open.through(point);
            if lines.is_empty() {
                self.source.spread_into(self.loose.words_mut(), holding);
                self.has_loose.set(holding);
                continue;
            }
            self.source.spread_into(self.any.words_mut(), holding);
            self.part.fill(frame.words(), 0).set(holding);
            lines.iter().for_each(|&line| self.part.clear(Pattern::holding(line)));
            cube::combine(self.has_loose.words_mut(), self.part.words(), |has, loose| has | loose);
            self.source.spread_into(self.part.fill(frame.words(), 0).words_mut(), holding);
            lines.iter().for_each(|&line| self.part.clear(Pattern::holding(line)));
            cube::combine(self.loose.words_mut(), self.part.words(), |wins, more| wins | more);
        }
        cube::combine(self.any.words_mut(), self.has_loose.words(), |any, has_loose| any & !has_loose);
        self.source.load(self.loose.words());
        cube::combine(self.source.words_mut(), self.any.words(), |loose, in_mills| loose | in_mills);
    }

    /// The enemy's arrangements from which it can take a piece and not lose. `fewer` holds the
    /// hero's wins with one piece less, and is `None` if that is too few.
    pub fn saving_captures(&mut self, rows: &Rows, fewer: Option<&Layer>, row: Row) -> Vec<u64> {
        let frame = rows.layout.frame(row.hero);
        let Some(fewer) = fewer else { return vec![!0; frame.words()] };
        let mut saving = vec![0; frame.words()];
        for then in rows.losses(row) {
            let symmetry = self.load(rows, fewer, then);
            self.source.invert();
            self.add_source(symmetry, then.hero, &mut saving, frame);
        }
        saving
    }

    /// Adds to `escapes` the positions in which the enemy can close a mill and reach one of `saving`.
    pub fn add_capturing_escapes(&mut self, saving: &[u64], entry: Entry, escapes: &mut [u64], frame: Frame) {
        let open = OpenLines::of(frame);
        for to in frame.free.into_iter().filter(|&to| !open.through(to).is_empty()) {
            self.part.fill(frame.words(), 0);
            open.through(to).iter().for_each(|&line| self.part.set(Pattern::holding(line)));
            cube::combine(self.part.words_mut(), saving, |closed, saving| closed & saving);
            step_back(&self.part, to, entry, escapes, frame);
        }
    }

    /// Adds to `escapes` the positions in which the enemy can avoid `wins` without closing a mill.
    pub fn add_quiet_escapes(&mut self, wins: &[u64], entry: Entry, escapes: &mut [u64], frame: Frame) {
        let open = OpenLines::of(frame);
        self.source.load(wins).invert();
        for to in frame.free {
            let mut safe = &self.source;
            if !open.through(to).is_empty() {
                self.part.load(self.source.words());
                open.through(to).iter().for_each(|&line| self.part.clear(Pattern::holding(line)));
                safe = &self.part;
            }
            step_back(safe, to, entry, escapes, frame);
        }
    }

    /// The positions in which the enemy can step out of one mill and into another.
    pub fn running_mills(&mut self, frame: Frame) -> &[u64] {
        let open = OpenLines::of(frame);
        self.part.fill(frame.words(), 0);
        for from in frame.free {
            for to in frame.board.neighbours(from) & frame.free {
                let [leaving, entering] = [from, to].map(|point| frame.dims(point));
                for left in open.through(from).iter().filter(|&line| line & entering == 0) {
                    for closed in open.through(to).iter().filter(|&line| line & leaving == 0) {
                        self.part.set(Pattern { with: left | closed & !entering, without: entering });
                    }
                }
            }
        }
        self.part.words()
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
