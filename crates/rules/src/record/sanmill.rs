//! Sanmill's positions. It lists the inner square first, each from its top middle point, then the side to
//! move, the phase, the action, and each side's pieces on the board and in hand.

use crate::{BySide, Point, Points, Position, Setup, SetupError, Side, Variant};

const POINTS: usize = 24;
const MARKS: BySide<char> = BySide(['O', '@']);

fn place_of(point: Point) -> usize {
    (2 - point.index() / 8) * 8 + (point.index() + 7) % 8
}

pub(super) fn is_position(fen: &str) -> bool {
    fen.contains(['O', '@', '*'])
}

pub(super) fn parse(variant: Variant, fen: &str) -> Result<Position, SetupError> {
    let fields: Vec<&str> = fen.split_whitespace().take(8).collect();
    let &[board, side @ ("w" | "b"), _, "p" | "s", _, first_hand, _, second_hand] = fields.as_slice() else {
        return Err(SetupError::Malformed);
    };
    let marks: Vec<char> = board.chars().filter(|&mark| mark != '/').collect();
    let points = variant.board().points();
    if marks.len() != points.len() as usize || marks.len() != POINTS || marks.contains(&'X') {
        return Err(SetupError::WrongBoard);
    }
    let of_side =
        |side| points.into_iter().filter(|&point| marks[place_of(point)] == MARKS[side]).collect::<Points>();
    let count = |text: &str| text.parse().map_err(|_| SetupError::Malformed);
    let hand = BySide([count(first_hand)?, count(second_hand)?]);
    let mover = if side == "w" { Side::First } else { Side::Second };
    Setup { variant, pieces: BySide::from_fn(of_side), hand, mover }.validate()
}

/// The turns since the last capture, which come before the move number at the end.
pub(super) fn count(fen: &str) -> Option<usize> {
    let numbers = fen.split_whitespace().skip(8).filter_map(|field| field.parse().ok());
    Vec::from_iter(numbers).into_iter().nth_back(1)
}

/// With all of the 17 fields that it wants in a tag. `None` on a board that it does not have.
pub(super) fn write(position: &Position) -> Option<String> {
    let points = Some(position.board().points()).filter(|points| points.len() as usize == POINTS)?;
    let mut marks = ['*'; POINTS];
    for point in points {
        marks[place_of(point)] = position.owner(point).map_or('*', |side| MARKS[side]);
    }
    let board = Vec::from_iter(marks.chunks(8).map(String::from_iter)).join("/");
    let side = if position.mover() == Side::First { 'w' } else { 'b' };
    let stage = if position.hand(position.mover()) > 0 { "p p" } else { "m s" };
    let [first, second] =
        Side::BOTH.map(|side| format!("{} {}", position.pieces(side).len(), position.hand(side)));
    Some(format!("{board} {side} {stage} {first} {second} 0 0 0 0 0 0 0 0 1"))
}
