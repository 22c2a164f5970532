use crate::Point;

const ABSENT: u16 = 31;

/// A whole turn, capture included, in 15 bits. Only the page and its worker exchange those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move(u16);

impl Move {
    /// A placement if `from` is `None`, otherwise a slide or a flight.
    #[inline]
    pub fn new(from: Option<Point>, to: Point) -> Move {
        Move(u16::from(to.0) | from.map_or(ABSENT, |point| point.0.into()) << 5 | ABSENT << 10)
    }

    #[inline]
    pub fn taking(self, point: Point) -> Move {
        Move(self.0 & 0x3ff | u16::from(point.0) << 10)
    }

    /// The move without its capture.
    #[inline]
    pub fn step(self) -> Move {
        Move(self.0 | ABSENT << 10)
    }

    #[inline]
    pub fn to(self) -> Point {
        Point((self.0 & 31) as u8)
    }

    #[inline]
    pub fn from(self) -> Option<Point> {
        self.field(5)
    }

    #[inline]
    pub fn capture(self) -> Option<Point> {
        self.field(10)
    }

    #[inline]
    fn field(self, shift: u32) -> Option<Point> {
        let bits = self.0 >> shift & 31;
        (bits != ABSENT).then_some(Point(bits as u8))
    }
}
