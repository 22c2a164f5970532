use std::{fmt, ops::Deref, str::FromStr};

use crate::board::{self, Board};

/// What a line of three does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineEffect {
    TakesOne,
    Wins,
}

/// Turns without a capture, placements too, that draw the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveLimit {
    pub turns: u8,
    /// Counts a turn only while either side has exactly three pieces.
    pub only_with_three: bool,
}

/// Every choice in which the games differ.
#[derive(Clone, Debug)]
pub struct Rules {
    pub key: &'static str,
    /// The English name, as records carry it.
    pub title: &'static str,
    pub board: Board,
    pub pieces: u8,
    pub line: LineEffect,
    pub flying: bool,
    pub barred_mill: bool,
    pub repetition_draws: bool,
    pub move_limit: Option<MoveLimit>,
    pub draw_by_agreement: bool,
    pub rated: bool,
}

/// A handle on one game's [`Rules`].
#[derive(Clone, Copy)]
pub struct Variant(pub &'static Rules);

impl Variant {
    pub const TWELVE: Variant = Variant(&Rules {
        key: "twelve",
        title: "Twelve Men's Morris",
        board: board::SQUARES_WITH_DIAGONALS,
        pieces: 12,
        line: LineEffect::TakesOne,
        flying: true,
        barred_mill: true,
        repetition_draws: true,
        move_limit: Some(MoveLimit { turns: 20, only_with_three: true }),
        draw_by_agreement: false,
        rated: true,
    });

    pub const NINE: Variant = Variant(&Rules {
        key: "nine",
        title: "Nine Men's Morris",
        board: board::SQUARES,
        pieces: 9,
        line: LineEffect::TakesOne,
        flying: true,
        barred_mill: false,
        repetition_draws: false,
        move_limit: Some(MoveLimit { turns: 100, only_with_three: false }),
        draw_by_agreement: true,
        rated: true,
    });

    pub const THREE: Variant = Variant(&Rules {
        key: "three",
        title: "Three Men's Morris",
        board: board::GRID,
        pieces: 3,
        line: LineEffect::Wins,
        flying: false,
        barred_mill: false,
        repetition_draws: true,
        move_limit: None,
        draw_by_agreement: false,
        rated: false,
    });

    pub const ALL: [Variant; 3] = [Variant::TWELVE, Variant::NINE, Variant::THREE];

    #[inline]
    pub fn board(self) -> &'static Board {
        &self.0.board
    }

    /// Such a move limit is one that the game's solution leaves aside.
    pub fn limit_counts_throughout(self) -> bool {
        self.move_limit.is_some_and(|limit| !limit.only_with_three)
    }
}

impl Deref for Variant {
    type Target = Rules;

    #[inline]
    fn deref(&self) -> &Rules {
        self.0
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Variant) -> bool {
        self.key == other.key
    }
}

impl Eq for Variant {}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.key)
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {kind} \"{name}\"")]
pub struct UnknownName {
    pub kind: &'static str,
    pub name: String,
}

impl FromStr for Variant {
    type Err = UnknownName;

    fn from_str(key: &str) -> Result<Variant, UnknownName> {
        let found = Variant::ALL.into_iter().find(|variant| variant.key.eq_ignore_ascii_case(key));
        found.ok_or_else(|| UnknownName { kind: "variant", name: key.to_owned() })
    }
}
