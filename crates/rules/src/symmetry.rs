//! The board's symmetries, applied to whole sets of points.

use crate::{Board, Point, Points};

#[derive(Clone)]
pub struct Symmetry {
    /// The image of each value of each byte of a bitboard.
    bytes: [[u32; 256]; 3],
}

impl Symmetry {
    #[inline]
    pub fn image(&self, set: Points) -> Points {
        let [low, middle, high, _] = set.0.to_le_bytes().map(usize::from);
        Points(self.bytes[0][low] | self.bytes[1][middle] | self.bytes[2][high])
    }
}

#[derive(Clone)]
pub struct Symmetries(pub Vec<Symmetry>);

impl Symmetries {
    pub fn of(board: &Board) -> Symmetries {
        let tabulate = |images: Vec<Point>| {
            let image = |set: Points| {
                set.into_iter().filter_map(|point| images.get(point.index()).copied()).collect::<Points>()
            };
            Symmetry {
                bytes: [0, 8, 16]
                    .map(|shift| std::array::from_fn(|byte| image(Points((byte as u32) << shift)).0)),
            }
        };
        Symmetries(board.symmetries().into_iter().map(tabulate).collect())
    }

    /// The number of a symmetry that gives the set its least image.
    #[inline]
    pub fn to_least(&self, set: Points) -> usize {
        (0..self.0.len()).min_by_key(|&number| self.0[number].image(set)).unwrap_or_default()
    }

    /// The sets of `size` points that are their own least image, in rising order.
    pub fn least_sets(&self, size: u32) -> Vec<Points> {
        subsets(Point::LIMIT as u32, size)
            .filter(|&set| self.0.iter().all(|symmetry| symmetry.image(set) >= set))
            .collect()
    }
}

/// Every choice of `size` among the first `among` points, in rising order.
#[inline]
pub fn subsets(among: u32, size: u32) -> impl Iterator<Item = Points> {
    let next = |&set: &u32| {
        let carried = set + (set & set.wrapping_neg());
        (set != 0).then(|| carried | (set ^ carried) >> (set.trailing_zeros() + 2))
    };
    std::iter::successors(Some((1 << size) - 1), next).take_while(move |set| set >> among == 0).map(Points)
}
