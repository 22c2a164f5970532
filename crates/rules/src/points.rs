use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// A point, numbered as in a position's board field. Its [`Board`](crate::Board) knows its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(pub(crate) u8);

impl Point {
    /// No board has more points than this.
    pub const LIMIT: usize = 24;

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of points as a bitboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points(pub u32);

impl Points {
    pub const NONE: Points = Points(0);

    #[inline]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        self.0 >> point.0 & 1 != 0
    }

    #[inline]
    pub const fn contains_all(self, other: Points) -> bool {
        self.0 & other.0 == other.0
    }

    #[inline]
    pub fn first(self) -> Option<Point> {
        (!self.is_empty()).then(|| Point(self.0.trailing_zeros() as u8))
    }
}

impl From<Point> for Points {
    #[inline]
    fn from(point: Point) -> Points {
        Points(1 << point.0)
    }
}

impl From<Option<Point>> for Points {
    #[inline]
    fn from(point: Option<Point>) -> Points {
        point.map_or(Points::NONE, Points::from)
    }
}

impl<T: Into<Points>> BitOr<T> for Points {
    type Output = Points;

    #[inline]
    fn bitor(self, other: T) -> Points {
        Points(self.0 | other.into().0)
    }
}

impl<T: Into<Points>> BitOrAssign<T> for Points {
    #[inline]
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl BitAnd for Points {
    type Output = Points;

    #[inline]
    fn bitand(self, other: Points) -> Points {
        Points(self.0 & other.0)
    }
}

impl<T: Into<Points>> Sub<T> for Points {
    type Output = Points;

    #[inline]
    fn sub(self, other: T) -> Points {
        Points(self.0 & !other.into().0)
    }
}

impl<T: Into<Points>> FromIterator<T> for Points {
    fn from_iter<I: IntoIterator<Item = T>>(points: I) -> Points {
        points.into_iter().fold(Points::NONE, |set, point| set | point)
    }
}

impl IntoIterator for Points {
    type Item = Point;
    type IntoIter = PointsIter;

    #[inline]
    fn into_iter(self) -> PointsIter {
        PointsIter(self)
    }
}

#[derive(Clone)]
pub struct PointsIter(Points);

impl Iterator for PointsIter {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let point = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(point)
    }
}
