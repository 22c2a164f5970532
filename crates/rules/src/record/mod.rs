//! Games as the PGN-style text that mill programs exchange, and as people type it.
//!
//! ```
//! use rules::{Variant, record};
//!
//! let records = record::read("[Variant \"Nine Men's Morris\"]\n1. d6 {a junction} f4 2. b4 *")?;
//! let replay = records[0].replay(None)?;
//! assert_eq!(replay.game.variant(), Variant::NINE);
//! assert_eq!(replay.game.moves_text(), "d6 f4 b4");
//! assert_eq!(replay.tree.transcript().game.moves, "d6 {a junction} f4 b4");
//! # Ok::<(), record::RecordError>(())
//! ```

mod lexer;
mod names;
mod numbering;
mod parting;
mod read;
mod replay;
mod run;
mod sanmill;
mod tags;
mod words;
mod write;

use std::ops::Range;

pub use read::read;
pub use replay::{Notice, Replay};
pub use write::write;

use crate::{SetupError, Side, Variant};

pub const MAX_BYTES: usize = 16 << 20;
pub const MAX_NESTING: usize = 64;
pub const MAX_TURNS: usize = 5000;
/// The tags that name the two sides' players.
pub const PLAYER_TAGS: [&str; 2] = ["White", "Black"];

/// One game of a text, before its moves have met the rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record<'a> {
    /// All of the text, and this game's part of it.
    text: &'a str,
    span: Range<usize>,
    tags: Vec<(String, String)>,
    items: Vec<Item>,
    /// The score that closed the move text.
    score: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Item {
    kind: ItemKind,
    /// Where it begins in the text, and what lies before it.
    start: usize,
    gap: Gap,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum ItemKind {
    /// In lower case, with plain `-` and `x`.
    Turn(String),
    Number(usize, Side),
    /// A number that shows that moves before it are missing or written twice.
    Misnumbered(usize),
    Glyph(u8),
    Comment(String),
    /// With the place of its closing bracket.
    Variation(Vec<Item>, usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    #[default]
    Space,
    Line,
    BlankLine,
}

impl Item {
    fn turn(&self) -> Option<&str> {
        if let ItemKind::Turn(text) = &self.kind { Some(text) } else { None }
    }
}

pub fn find_tag<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    tags.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.trim())
}

impl<'a> Record<'a> {
    pub fn tag(&self, name: &str) -> Option<&str> {
        find_tag(&self.tags, name)
    }

    /// The game as it was written.
    pub fn source(&self) -> &'a str {
        self.text[self.span.clone()].trim()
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

/// Counted from 1, whatever ends the lines.
fn line_at(text: &str, place: usize) -> usize {
    let before = &text[..place];
    1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count()
}
