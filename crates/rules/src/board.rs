//! A board is its points' names and its lines. Everything else is derived from those at compile time.

use crate::{Point, Points};

const SQUARE_NAMES: &[&str] = &[
    "a7", "d7", "g7", "g4", "g1", "d1", "a1", "a4", //
    "b6", "d6", "f6", "f4", "f2", "d2", "b2", "b4", //
    "c5", "d5", "e5", "e4", "e3", "d3", "c3", "c4",
];

/// The squares' sides, the four spokes, then the four diagonals.
#[rustfmt::skip]
const SQUARE_LINES: &[[u8; 3]] = &[
    [0, 1, 2], [2, 3, 4], [4, 5, 6], [6, 7, 0],
    [8, 9, 10], [10, 11, 12], [12, 13, 14], [14, 15, 8],
    [16, 17, 18], [18, 19, 20], [20, 21, 22], [22, 23, 16],
    [1, 9, 17], [3, 11, 19], [5, 13, 21], [7, 15, 23],
    [0, 8, 16], [2, 10, 18], [4, 12, 20], [6, 14, 22],
];

pub(crate) const SQUARES: Board = Board::new(SQUARE_NAMES, SQUARE_LINES.split_at(16).0);
pub(crate) const SQUARES_WITH_DIAGONALS: Board = Board::new(SQUARE_NAMES, SQUARE_LINES);
pub(crate) const GRID: Board = Board::new(
    &["a3", "b3", "c3", "a2", "b2", "c2", "a1", "b1", "c1"],
    &[[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]],
);

const MAX_FAMILIES: usize = 4;

/// Lines whose points' numbers lie the same distances apart, so that two shifts test them all at once.
#[derive(Clone, Copy, Debug)]
struct LineFamily {
    lowest: u32,
    to_middle: u32,
    to_highest: u32,
}

#[derive(Clone, Debug)]
pub struct Board {
    names: &'static [&'static str],
    lines: &'static [[u8; 3]],
    neighbours: [Points; 32],
    families: [LineFamily; MAX_FAMILIES],
}

impl Board {
    const fn new(names: &'static [&'static str], lines: &'static [[u8; 3]]) -> Board {
        let mut neighbours = [Points::NONE; 32];
        let mut families = [LineFamily { lowest: 0, to_middle: 0, to_highest: 0 }; MAX_FAMILIES];
        let mut line = 0;
        while line < lines.len() {
            let [one_end, centre, other_end] = lines[line];
            let ends: u32 = 1 << one_end | 1 << other_end;
            neighbours[centre as usize].0 |= ends;
            neighbours[one_end as usize].0 |= 1 << centre;
            neighbours[other_end as usize].0 |= 1 << centre;

            let mask = ends | 1 << centre;
            let lowest = mask.trailing_zeros();
            let to_middle = (mask & (mask - 1)).trailing_zeros() - lowest;
            let to_highest = mask.ilog2() - lowest;
            let mut slot = 0;
            while families[slot].lowest != 0
                && (families[slot].to_middle != to_middle || families[slot].to_highest != to_highest)
            {
                slot += 1;
            }
            families[slot] =
                LineFamily { lowest: families[slot].lowest | 1 << lowest, to_middle, to_highest };
            line += 1;
        }
        Board { names, lines, neighbours, families }
    }

    #[inline]
    pub const fn points(&self) -> Points {
        Points((1 << self.names.len()) - 1)
    }

    pub fn name(&self, point: Point) -> &'static str {
        self.names.get(point.index()).unwrap_or(&"??")
    }

    pub fn point(&self, name: &str) -> Option<Point> {
        let &[file, rank] = name.as_bytes() else { return None };
        let wanted = [file.to_ascii_lowercase(), rank];
        let index = self.names.iter().position(|name| name.as_bytes() == wanted)?;
        Some(Point(index as u8))
    }

    /// How many columns, and rows, the board is drawn on.
    pub fn size(&self) -> u8 {
        self.names[0].as_bytes()[1] - b'0'
    }

    /// Column and row, counted from the top left.
    pub fn place(&self, point: Point) -> (u8, u8) {
        let name = self.names[point.index()].as_bytes();
        (name[0] - b'a', self.size() - (name[1] - b'0'))
    }

    pub fn point_at(&self, place: (u8, u8)) -> Option<Point> {
        self.points().into_iter().find(|&point| self.place(point) == place)
    }

    /// The points row by row from the top.
    pub fn reading_order(&self) -> impl Iterator<Item = Point> {
        let size = self.size();
        (0..size * size).filter_map(move |cell| self.point_at((cell % size, cell / size)))
    }

    /// Each line from one end to the other.
    pub fn lines(&self) -> impl Iterator<Item = [Point; 3]> + use<> {
        self.lines.iter().map(|line| line.map(Point))
    }

    #[inline]
    pub fn neighbours(&self, point: Point) -> Points {
        self.neighbours[point.index() & 31]
    }

    /// Those of `pieces` that stand in a complete line.
    #[inline]
    pub fn mills(&self, pieces: Points) -> Points {
        Points(self.families.iter().fold(0, |mills, family| {
            let complete =
                family.lowest & pieces.0 & pieces.0 >> family.to_middle & pieces.0 >> family.to_highest;
            mills | complete | complete << family.to_middle | complete << family.to_highest
        }))
    }

    /// The points, free or not, that make a line with two of `pieces`.
    #[inline]
    pub fn closing_points(&self, pieces: Points) -> Points {
        Points(self.families.iter().fold(0, |closing, family| {
            let lowest = family.lowest & pieces.0;
            let middle = family.lowest & pieces.0 >> family.to_middle;
            let highest = family.lowest & pieces.0 >> family.to_highest;
            closing
                | middle & highest
                | (lowest & highest) << family.to_middle
                | (lowest & middle) << family.to_highest
        }))
    }

    /// The complete lines of `pieces` that pass through `point`.
    pub fn mills_through(&self, pieces: Points, point: Point) -> impl Iterator<Item = [Point; 3]> + use<> {
        self.lines()
            .filter(move |line| line.contains(&point) && line.iter().all(|&each| pieces.contains(each)))
    }

    /// Every renumbering that maps lines onto lines, the identity first: the square's eight, and on
    /// three nested squares each of those again with the inner and outer square swapped.
    pub fn symmetries(&self) -> Vec<Vec<Point>> {
        let last = self.size() - 1;
        let image = |point: Point, how: u8| {
            let swapped = Point((2 - point.0 / 8) * 8 + point.0 % 8);
            let (column, row) = self.place(if how & 8 == 0 { point } else { swapped });
            let column = if how & 1 == 0 { column } else { last - column };
            let row = if how & 2 == 0 { row } else { last - row };
            self.point_at(if how & 4 == 0 { (column, row) } else { (row, column) })
        };
        let count = if self.names.len() == SQUARE_NAMES.len() { 16 } else { 8 };
        (0..count)
            .map(|how| self.points().into_iter().filter_map(|point| image(point, how)).collect())
            .collect()
    }
}
