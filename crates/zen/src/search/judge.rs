//! Scores a position without searching it.

use rules::Position;

use crate::{
    Score,
    endgame::{Tables, Value},
    eval::Network,
    knowledge::Knowledge,
    level::Eye,
    score::{MAX_ESTIMATE, TABLE_WIN, WIN},
};

const PIECE: Score = 100;
/// Beside the network, so that a side that is sure to win still wants the next capture.
const PIECE_BESIDE_NETWORK: Score = 12;
/// An advantage fades over this many turns before the move limit, which makes Zen press on in time.
const FADING_TURNS: Score = 64;

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    network: Option<&'a Network>,
    tables: Option<&'a Tables>,
    /// A lower level's.
    eye: Option<Eye>,
}

impl Judge<'_> {
    /// A lower level has no tables.
    pub fn new(knowledge: &Knowledge, eye: Option<Eye>) -> Judge<'_> {
        Judge {
            network: knowledge.network.as_ref().filter(|_| eye.is_none_or(|eye| eye.feel > 0)),
            tables: knowledge.tables().filter(|_| eye.is_none()),
            eye,
        }
    }

    /// The score of a finished game or a solved ending, `ply` turns from the root.
    #[inline]
    pub fn certain(&self, position: &Position, ply: usize) -> Option<Score> {
        let mover = position.mover();
        let ply = ply as Score;
        if let Some(outcome) = position.outcome() {
            return Some(
                outcome.winner().map_or(0, |winner| if winner == mover { WIN - ply } else { ply - WIN }),
            );
        }
        let value = self.tables?.probe(position)?;
        let ceiling =
            if position.strength(mover) == position.strength(!mover) { WIN } else { TABLE_WIN } - ply;
        Some(match value {
            Value::Win(turns) => ceiling - Score::from(turns),
            Value::Draw => 0,
            Value::Loss(turns) => Score::from(turns) - ceiling,
        })
    }

    /// `key` picks the blur, so that one search misjudges a position the same way each time.
    #[inline]
    pub fn estimate(&self, position: &Position, key: u64) -> Score {
        let lead =
            position.strength(position.mover()) as Score - position.strength(!position.mover()) as Score;
        let counted = lead * PIECE;
        let mut score =
            self.network.map_or(counted, |network| network.evaluate(position) + lead * PIECE_BESIDE_NETWORK);
        if let Some(Eye { feel, blur, .. }) = self.eye {
            let error = (Score::from((key >> 8) as i8) * blur) >> 7;
            score = counted + (score - counted) * feel / 100 + error;
        }
        let left = position.turns_left().map_or(FADING_TURNS, |left| Score::from(left).min(FADING_TURNS));
        (score * (left + FADING_TURNS / 2) / (FADING_TURNS * 3 / 2)).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }
}
