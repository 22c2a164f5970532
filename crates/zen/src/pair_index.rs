//! Numbers the arrangements of two small sets of pieces so that symmetric ones share a number.

use rules::{
    Board, Point, Points,
    symmetry::{Symmetries, subsets},
};

const LARGEST_SET: usize = 4;

/// `CHOOSE[k][n]` is the number of ways to choose `k` of `n`.
const CHOOSE: [[u16; 32]; LARGEST_SET + 1] = {
    let mut table = [[1; 32]; LARGEST_SET + 1];
    let mut k = 1;
    while k <= LARGEST_SET {
        table[k][0] = 0;
        let mut n = 1;
        while n < 32 {
            table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
            n += 1;
        }
        k += 1;
    }
    table
};

#[inline]
fn rank(set: Points) -> usize {
    set.into_iter().zip(&CHOOSE[1..]).map(|(point, choose)| usize::from(choose[point.index() & 31])).sum()
}

pub struct PairIndex {
    symmetries: Symmetries,
    /// The anchor sets that are their own least image.
    anchors: Vec<Points>,
    /// By rank of any anchor set: its place in `anchors`, and a bit for each symmetry that leads there.
    classes: Vec<(u16, u16)>,
    other_size: u32,
}

impl PairIndex {
    pub fn new(board: &Board, anchor_size: u32, other_size: u32) -> PairIndex {
        let symmetries = Symmetries::of(board);
        let anchors = symmetries.least_sets(anchor_size);
        let classify = |set: Points| {
            let least = symmetries.0[symmetries.to_least(set)].image(set);
            let leading =
                symmetries.0.iter().enumerate().filter(|(_, symmetry)| symmetry.image(set) == least);
            (
                anchors.partition_point(|&anchor| anchor < least) as u16,
                leading.map(|(number, _)| 1u16 << number).sum(),
            )
        };
        let classes = subsets(Point::LIMIT as u32, anchor_size).map(classify).collect();
        PairIndex { symmetries, anchors, classes, other_size }
    }

    #[inline]
    fn per_anchor(&self) -> usize {
        CHOOSE[self.other_size as usize][Point::LIMIT].into()
    }

    /// One more than the highest number.
    pub fn span(&self) -> usize {
        self.anchors.len() * self.per_anchor()
    }

    pub fn anchors(&self) -> &[Points] {
        &self.anchors
    }

    #[inline]
    pub fn number(&self, anchor: Points, other: Points) -> usize {
        let (class, leading) = self.classes[rank(anchor)];
        let images =
            Points(leading.into()).into_iter().map(|number| self.symmetries.0[number.index()].image(other));
        usize::from(class) * self.per_anchor() + rank(images.min().unwrap_or(other))
    }

    /// With one of [`PairIndex::anchors`]: one other set for each number, and that number.
    pub fn others(&self, anchor: Points) -> impl Iterator<Item = (Points, usize)> {
        let first = usize::from(self.classes[rank(anchor)].0) * self.per_anchor();
        subsets(Point::LIMIT as u32, self.other_size).zip(first..).filter(move |&(other, number)| {
            (other & anchor).is_empty() && self.number(anchor, other) == number
        })
    }
}
