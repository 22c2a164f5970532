use crate::api::GameId;

/// Positive, and small enough for JSON's readers to keep exactly.
pub fn id() -> i64 {
    rand::random_range(1..1 << 53)
}

pub fn game_id() -> GameId {
    GameId::from_entropy(&rand::random())
}
