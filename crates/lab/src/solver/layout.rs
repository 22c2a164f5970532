//! Where a position's bit lies. A row holds one arrangement of the hero's pieces, up to symmetry,
//! and has a bit for every arrangement of the enemy's pieces on the other points.

use rules::{Board, Point, Points, Variant};
use zen::symmetry::Symmetries;

use super::cube::{self, Cube};

/// The rows for one number of the hero's pieces, end to end.
pub type Layer = Vec<u64>;

pub struct Layout {
    pub variant: Variant,
    symmetries: Symmetries,
    /// The rows' arrangements, by number of pieces.
    pub rows: Vec<Vec<Points>>,
}

/// The dimensions of a row: the points that the hero leaves free.
#[derive(Clone, Copy)]
pub struct Frame {
    pub board: &'static Board,
    pub hero: Points,
    pub free: Points,
}

impl Frame {
    /// Free points as a subset of the row's dimensions.
    pub fn dims(self, points: impl Into<Points>) -> u32 {
        points
            .into()
            .into_iter()
            .map(|point| 1 << (self.free.0 & ((1 << point.index()) - 1)).count_ones())
            .sum()
    }

    pub fn words(self) -> usize {
        cube::words_for(self.free.len() as usize)
    }

    /// The lines through a point on which the enemy can have a mill, as dimensions.
    pub fn open_lines(self, point: Point) -> impl Iterator<Item = u32> {
        self.board.mills_through(self.free, point).map(move |line| self.dims(Points::from_iter(line)))
    }
}

impl Layout {
    pub fn new(variant: Variant) -> Layout {
        let symmetries = Symmetries::of(variant.board());
        let rows = (0..=variant.pieces.into()).map(|pieces| symmetries.least_sets(pieces)).collect();
        Layout { variant, symmetries, rows }
    }

    pub fn frame(&self, hero: Points) -> Frame {
        let board = self.variant.board();
        Frame { board, hero, free: board.points() - hero }
    }

    pub fn row_words(pieces: usize) -> usize {
        cube::words_for(Point::LIMIT - pieces)
    }

    pub fn empty_layer(&self, pieces: usize) -> Layer {
        vec![0; self.rows[pieces].len() * Layout::row_words(pieces)]
    }

    /// The row that stands for an arrangement, and the symmetry that leads there.
    pub fn locate(&self, hero: Points) -> (usize, usize) {
        let symmetry = self.symmetries.to_least(hero);
        let least = self.symmetries.0[symmetry].image(hero);
        (self.rows[hero.len() as usize].partition_point(|&row| row < least), symmetry)
    }

    /// The stored row for an arrangement, with its own frame.
    pub fn row<'a>(&self, layer: &'a Layer, hero: Points) -> (&'a [u64], Frame) {
        let (row, _) = self.locate(hero);
        let frame = self.frame(self.rows[hero.len() as usize][row]);
        (&layer[row * frame.words()..][..frame.words()], frame)
    }

    pub fn bit(&self, layer: &Layer, hero: Points, enemy: Points) -> bool {
        let (row, symmetry) = self.locate(hero);
        let frame = self.frame(self.rows[hero.len() as usize][row]);
        cube::bit(&layer[row * frame.words()..], frame.dims(self.symmetries.0[symmetry].image(enemy)))
    }

    /// Adds `source`, the stored row for the hero on `then`, to a row in `frame`. The two differ by a
    /// placement, a step or a lost piece.
    pub fn add_row(&self, source: &mut Cube, then: Points, target: &mut [u64], frame: Frame) {
        let symmetry = &self.symmetries.0[self.symmetries.to_least(then)];
        let mut names: Vec<Point> = (frame.board.points() - then).into_iter().collect();
        names.sort_unstable_by_key(|&point| symmetry.image(point.into()));
        // No enemy stands on the point left or the point entered, so one dimension serves for both.
        let left = frame.hero - then;
        let entered = then - frame.hero;
        if let Some(entered) = entered.first() {
            if let Some(name) = names.iter_mut().find(|name| left.contains(**name)) {
                *name = entered;
            } else {
                source.grow();
                names.push(entered);
            }
        }
        source.add_to(&mut names, target, &Vec::from_iter(frame.free), frame.dims(entered));
    }
}
