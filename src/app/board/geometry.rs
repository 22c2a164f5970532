//! Where things are in the board's drawing.

use rules::{Board, Point, Side};

/// The drawing's width and height.
pub const SIDE: i32 = 720;

#[derive(Clone, Copy)]
pub struct Geometry {
    pub board: &'static Board,
    spacing: i32,
}

impl Geometry {
    pub fn of(board: &'static Board) -> Geometry {
        const WIDEST_SPACING: i32 = 220;
        Geometry { board, spacing: (600 / (i32::from(board.size()) - 1)).min(WIDEST_SPACING) }
    }

    /// The position of a column, or of a row.
    pub fn offset(self, cell: u8) -> i32 {
        SIDE / 2 + (i32::from(cell) - i32::from(self.board.size() / 2)) * self.spacing
    }

    pub fn centre(self, point: Point) -> (i32, i32) {
        let (column, row) = self.board.place(point);
        (self.offset(column), self.offset(row))
    }

    /// Custom properties that put an element on the point.
    pub fn style(self, point: Point) -> String {
        let (x, y) = self.centre(point);
        format!("--x:{x}px;--y:{y}px;")
    }

    pub fn path(self, segments: impl IntoIterator<Item = (Point, Point)>) -> String {
        let segment = |(from, to)| {
            let ((from_x, from_y), (to_x, to_y)) = (self.centre(from), self.centre(to));
            format!("M{from_x} {from_y}L{to_x} {to_y}")
        };
        segments.into_iter().map(segment).collect()
    }

    /// The outline of a line of three, with round ends.
    pub fn capsule(self, [from, _, to]: [Point; 3]) -> String {
        const WIDEST_RADIUS: i32 = 80;
        let radius = (self.spacing * 45 / 100).min(WIDEST_RADIUS);
        let ((x, y), (to_x, to_y)) = (self.centre(from), self.centre(to));
        let (right, down) = (to_x - x, to_y - y);
        let reach = if right == 0 || down == 0 { radius } else { radius * 707 / 1000 };
        let (across_x, across_y) = (-down.signum() * reach, right.signum() * reach);
        let side = |way: i32| {
            let (turn_x, turn_y) = (-2 * way * across_x, -2 * way * across_y);
            format!("l{} {}a1 1 0 0 0 {turn_x} {turn_y}", way * right, way * down)
        };
        format!("M{} {}{}{}", x + across_x, y + across_y, side(1), side(-1))
    }

    /// A dot for each piece in a side's hand, in the middle of a board that has no point there.
    pub fn hand(self, side: Side, count: u8) -> String {
        const PER_ROW: i32 = 6;
        const STEP: i32 = 20;
        let middle = self.board.size() / 2;
        let count = if self.board.point_at((middle, middle)).is_some() { 0 } else { i32::from(count) };
        let outwards = if side == Side::First { 1 } else { -1 };
        let dot = |place: i32| {
            let in_row = (count - place / PER_ROW * PER_ROW).min(PER_ROW);
            let x = SIDE / 2 + place % PER_ROW * STEP - (in_row - 1) * STEP / 2;
            format!("M{x} {}h0", SIDE / 2 + outwards * (STEP * 3 / 4 + place / PER_ROW * STEP))
        };
        (0..count).map(dot).collect()
    }

    /// The point that something dropped here was meant for.
    pub fn point_near(self, (x, y): (i32, i32)) -> Option<Point> {
        let distance =
            |&point: &Point| (self.centre(point).0 - x).abs().max((self.centre(point).1 - y).abs());
        self.board
            .points()
            .into_iter()
            .min_by_key(distance)
            .filter(|point| distance(point) <= self.spacing * 2 / 3)
    }

    /// The point that an arrow key leads to: the nearest that way, and in line if there is one.
    pub fn point_towards(self, from: Point, (right, down): (i32, i32)) -> Option<Point> {
        let ahead_and_aside = |point| {
            let (x, y) =
                (self.centre(point).0 - self.centre(from).0, self.centre(point).1 - self.centre(from).1);
            (x * right + y * down, (x * down - y * right).abs())
        };
        let ahead = self.board.points().into_iter().filter(|&point| ahead_and_aside(point).0 > 0);
        ahead.min_by_key(|&point| (ahead_and_aside(point).1, ahead_and_aside(point).0))
    }
}
