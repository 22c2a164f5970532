use rules::BySide;

use crate::wire::GameId;

/// Positive, and small enough for JSON's readers to keep exactly.
pub fn id() -> i64 {
    rand::random_range(1..1 << 53)
}

pub fn game_id() -> GameId {
    GameId::from_entropy(&rand::random())
}

/// Draws the colours.
pub fn sides<T>([one, other]: [T; 2]) -> BySide<T> {
    BySide(if rand::random() { [one, other] } else { [other, one] })
}
