use rules::{Board, Move, Value};
use serde::{Deserialize, Serialize};

/// In one call.
pub const MOST_SOLVED: usize = 128;

/// A position's legal moves by their value for the mover, with spaces between them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveValues {
    pub win: String,
    pub draw: String,
    pub loss: String,
}

impl MoveValues {
    pub fn of(board: &Board, values: &[(Move, Value)]) -> MoveValues {
        let text = |wanted| {
            let moves = values.iter().filter(|&&(_, value)| value == wanted).map(|&(turn, _)| turn);
            board.moves_text(&Vec::from_iter(moves))
        };
        MoveValues { win: text(Value::Win), draw: text(Value::Draw), loss: text(Value::Loss) }
    }

    pub fn parse(&self, board: &Board) -> Vec<(Move, Value)> {
        let mut values = Vec::new();
        for (text, value) in [(&self.win, Value::Win), (&self.draw, Value::Draw), (&self.loss, Value::Loss)] {
            values.extend(text.split(' ').filter_map(|turn| Some((board.parse_move(turn)?, value))));
        }
        values
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolvedLine {
    pub positions: Vec<MoveValues>,
    /// For each drawing move of the last position, how many replies to it lose.
    pub traps: Vec<(String, usize)>,
}
