//! Where a position's bit lies. A row holds one arrangement of the hero's pieces, up to symmetry,
//! and has a bit for every arrangement of the enemy's pieces on the other points.

use rules::{
    Board, Point, Points, Variant,
    symmetry::{Symmetries, Symmetry},
};

use crate::cube;

/// The dimensions of a row: the points that the hero leaves free.
#[derive(Clone, Copy)]
pub struct Frame {
    pub board: &'static Board,
    pub hero: Points,
    pub free: Points,
}

impl Frame {
    /// Free points as a subset of the row's dimensions.
    #[inline]
    pub fn dims(self, points: impl Into<Points>) -> u32 {
        let dim = |point: Point| 1 << (self.free.0 & ((1 << point.index()) - 1)).count_ones();
        points.into().into_iter().map(dim).sum()
    }

    /// The reverse of [`Frame::dims`].
    pub fn points(self, dims: u32) -> Points {
        self.free
            .into_iter()
            .enumerate()
            .filter(|(dim, _)| dims >> dim & 1 != 0)
            .map(|(_, point)| point)
            .collect()
    }

    pub fn words(self) -> usize {
        cube::words_for(self.free.len() as usize)
    }
}

pub struct Layout {
    pub variant: Variant,
    pub symmetries: Symmetries,
    /// The rows' arrangements, by number of pieces.
    pub rows: Vec<Vec<Points>>,
}

impl Layout {
    pub fn new(variant: Variant) -> Layout {
        let symmetries = Symmetries::of(variant.board());
        let rows = (0..=variant.pieces.into()).map(|pieces| symmetries.least_sets(pieces)).collect();
        Layout { variant, symmetries, rows }
    }

    #[inline]
    pub fn frame(&self, hero: Points) -> Frame {
        let board = self.variant.board();
        Frame { board, hero, free: board.points() - hero }
    }

    pub fn dims(pieces: u8) -> usize {
        Point::LIMIT - usize::from(pieces)
    }

    pub fn row_words(pieces: u8) -> usize {
        cube::words_for(Layout::dims(pieces))
    }

    pub fn words(&self, pieces: u8) -> usize {
        self.rows[usize::from(pieces)].len() * Layout::row_words(pieces)
    }

    /// The row that stands for an arrangement, and the symmetry that leads there.
    #[inline]
    pub fn locate(&self, hero: Points) -> (usize, &Symmetry) {
        let symmetry = &self.symmetries.0[self.symmetries.to_least(hero)];
        let least = symmetry.image(hero);
        (self.rows[hero.len() as usize].partition_point(|&row| row < least), symmetry)
    }

    /// Counted from the start of the table.
    #[inline]
    pub fn bit(&self, hero: Points, enemy: Points) -> usize {
        self.bit_in(self.locate(hero), hero, enemy)
    }

    /// The same, in the row that the hero's pieces have been located in.
    #[inline]
    pub fn bit_in(&self, (row, symmetry): (usize, &Symmetry), hero: Points, enemy: Points) -> usize {
        let frame = self.frame(symmetry.image(hero));
        row << frame.free.len() | frame.dims(symmetry.image(enemy)) as usize
    }
}
