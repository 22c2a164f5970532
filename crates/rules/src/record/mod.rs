//! Games as the PGN-style text that mill programs exchange, and as people type it.
//!
//! ```
//! use rules::{Variant, record};
//!
//! let records = record::read("[Variant \"Nine Men's Morris\"]\n1. d6 {a junction} f4 2. b4 *")?;
//! let replay = records[0].replay(None)?;
//! assert_eq!(replay.game.variant(), Variant::NINE);
//! assert_eq!(replay.game.moves_text(), "d6 f4 b4");
//! # Ok::<(), record::RecordError>(())
//! ```

mod numbering;
mod read;
mod replay;
mod tags;
mod words;
mod write;

pub use read::read;
pub use replay::Replay;
pub use write::write;

use crate::{SetupError, Variant};

pub const MAX_BYTES: usize = 16 << 20;
pub const MAX_NESTING: usize = 64;
pub const MAX_TURNS: usize = 5000;

/// One game of a text, before its moves have met the rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub tags: Vec<(String, String)>,
    /// The main line, a whole turn each.
    moves: Vec<String>,
    /// The score that closed the move text.
    score: Option<&'static str>,
    /// How many turns come before the first move number that is out of sequence, and that number.
    misnumbered: Option<(usize, usize)>,
}

impl Record {
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.trim())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum RecordError {
    #[error("the text is larger than {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the file is not text, or is UTF-16 without a byte order mark")]
    NotText,
    #[error("line {line}: variations are nested more than {MAX_NESTING} deep")]
    TooDeep { line: usize },
    #[error("line {line}: the game has more than {MAX_TURNS} turns")]
    TooLong { line: usize },
    #[error("line {line}: \"{bracket}\" has no partner")]
    Unmatched { line: usize, bracket: char },
    #[error("the text holds no game")]
    Empty,
    #[error("\"{0}\" is not one of the three games played here")]
    UnknownVariant(String),
    #[error("the starting position is impossible: {1}")]
    Start(Variant, SetupError),
    #[error("the moves fit more than one game ({})", .0.iter().map(|variant| variant.key).collect::<Vec<_>>().join(", "))]
    Ambiguous(Vec<Variant>),
}
