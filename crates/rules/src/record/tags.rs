//! What a record's tags say about its variant, its start and its ending.

use super::{Record, RecordError, words};
use crate::{BySide, Outcome, Points, Position, Reason, Setup, SetupError, Side, Variant};

/// Names that other programs use, beside each variant's key and title.
const OTHER_NAMES: [(&str, Variant); 6] = [
    ("morabaraba", Variant::TWELVE),
    ("standard9mm", Variant::NINE),
    ("mill", Variant::NINE),
    ("mühle", Variant::NINE),
    ("muehle", Variant::NINE),
    ("dokuztaş", Variant::NINE),
];

fn squeezed(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).map(|letter| letter.to_ascii_lowercase()).collect()
}

impl Record {
    pub(super) fn tagged_variant(&self) -> Result<Option<Variant>, RecordError> {
        let Some(tag) = self.tag("Variant").filter(|tag| !["", "custom"].contains(&squeezed(tag).as_str()))
        else {
            const PLAYOK_NINE: &str = "70";
            let game_type = self.tag("GameType").and_then(|tag| tag.split(',').next());
            return Ok((game_type == Some(PLAYOK_NINE)).then_some(Variant::NINE));
        };
        let own_names = Variant::ALL.into_iter().flat_map(|variant| {
            let in_digits = format!("{}mensmorris", variant.pieces);
            [squeezed(variant.key), squeezed(variant.title), in_digits].map(|name| (name, variant))
        });
        let mut names = own_names.chain(OTHER_NAMES.map(|(name, variant)| (name.to_owned(), variant)));
        let wanted = squeezed(tag);
        let found = names.find(|(name, _)| *name == wanted).map(|(_, variant)| Some(variant));
        found.ok_or_else(|| RecordError::UnknownVariant(tag.chars().take(40).collect()))
    }

    pub(super) fn start(&self, variant: Variant) -> Result<Position, SetupError> {
        match self.tag("FEN") {
            None => Ok(Position::start(variant)),
            Some(fen) if fen.contains(['O', '@', '*']) => sanmill_position(variant, fen),
            Some(fen) => Position::parse(variant, fen),
        }
    }

    /// The ending that the moves do not show.
    pub(super) fn declared_ending(&self) -> Option<Outcome> {
        let termination = self.tag("Termination").unwrap_or_default().to_ascii_lowercase();
        let score = self.tag("Result").and_then(words::score).filter(|&score| score != "*").or(self.score);
        if let Ok(outcome) = format!("{} {termination}", score.unwrap_or("*")).parse() {
            return Some(outcome);
        }
        let loss = if termination.contains("time") { Reason::Time } else { Reason::Resigned };
        match score? {
            "1-0" => Some(Outcome::Win(Side::First, loss)),
            "0-1" => Some(Outcome::Win(Side::Second, loss)),
            "1/2-1/2" => Some(Outcome::Draw(Reason::Agreed)),
            _ => None,
        }
    }
}

/// Sanmill lists the inner square first, each from its top middle point, then the side to move, the
/// phase, the action, and each side's pieces on the board and in hand.
fn sanmill_position(variant: Variant, fen: &str) -> Result<Position, SetupError> {
    let fields: Vec<&str> = fen.split_whitespace().take(8).collect();
    let &[board, side @ ("w" | "b"), _, "p" | "s", _, first_hand, _, second_hand] = fields.as_slice() else {
        return Err(SetupError::Malformed);
    };
    let marks: Vec<char> = board.chars().filter(|&mark| mark != '/').collect();
    let points = variant.board().points();
    if marks.len() != points.len() as usize || marks.len() != 24 {
        return Err(SetupError::WrongBoard);
    }
    let with_mark = |mark: char| -> Points {
        let mark_of = |index: usize| marks[(2 - index / 8) * 8 + (index + 7) % 8];
        points.into_iter().filter(|point| mark_of(point.index()) == mark).collect()
    };
    let count = |text: &str| text.parse().map_err(|_| SetupError::Malformed);
    let hand = BySide([count(first_hand)?, count(second_hand)?]);
    let mover = if side == "w" { Side::First } else { Side::Second };
    Setup { variant, pieces: BySide([with_mark('O'), with_mark('@')]), hand, mover }.validate()
}
