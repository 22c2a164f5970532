//! What a record's tags say about its variant, its start and its ending.

use super::{Notice, Record, RecordError, names, sanmill, words};
use crate::{Outcome, Position, Reason, Side, Variant};

/// These follow from the game, and are written anew with it.
pub(super) const DERIVED: [&str; 4] = ["Result", "Variant", "SetUp", "FEN"];
/// Keeps a result that the game does not bear out.
const STATED_RESULT: &str = "StatedResult";

impl Record<'_> {
    pub(super) fn tagged_variant(&self) -> Result<Option<Variant>, RecordError> {
        let Some(tag) =
            self.tag("Variant").filter(|tag| !["", "custom"].contains(&names::folded(tag).as_str()))
        else {
            const PLAYOK_NINE: &str = "70";
            let game_type = self.tag("GameType").and_then(|tag| tag.split(',').next());
            return Ok((game_type == Some(PLAYOK_NINE)).then_some(Variant::NINE));
        };
        let unknown = || RecordError::UnknownVariant(tag.chars().take(40).collect());
        names::variant_named(tag).map(Some).ok_or_else(unknown)
    }

    pub(super) fn start(&self, variant: Variant) -> Result<Position, RecordError> {
        let start = match self.tag("FEN") {
            None => Ok(Position::start(variant)),
            Some(fen) if sanmill::is_position(fen) => sanmill::parse(variant, fen),
            Some(fen) => Position::parse(variant, fen),
        };
        start.map_err(|error| RecordError::Start(variant, error))
    }

    pub(super) fn count_notice(&self) -> Option<Notice> {
        self.tag("FEN").and_then(sanmill::count).filter(|&count| count > 0).map(Notice::Count)
    }

    /// The `Result` tag's, then the one after the moves.
    fn scores(&self) -> impl Iterator<Item = &'static str> {
        self.tag("Result").and_then(words::score).into_iter().chain(self.score).filter(|&score| score != "*")
    }

    /// The ending that the moves do not show.
    pub(super) fn declared_ending(&self) -> Option<Outcome> {
        let termination = self.tag("Termination").unwrap_or_default().to_ascii_lowercase();
        let score = self.scores().next();
        if let Ok(outcome) = format!("{} {termination}", score.unwrap_or("*")).parse() {
            return Some(outcome);
        }
        let says = |word| termination.contains(word);
        let winner = match score? {
            "1-0" => Side::First,
            "0-1" => Side::Second,
            _ if termination.is_empty() || says("agree") => return Some(Outcome::Draw(Reason::Agreed)),
            _ => return Some(Outcome::Draw(Reason::Other)),
        };
        let reason = match termination.as_str() {
            _ if termination.is_empty() || says("resign") => Reason::Resigned,
            _ if says("time") => Reason::Time,
            _ => Reason::Other,
        };
        Some(Outcome::Win(winner, reason))
    }

    /// The tags that go with the game, and a notice if a result among them does not count.
    pub(super) fn kept_tags(
        &self,
        outcome: Option<Outcome>,
        has_fault: bool,
        notices: &mut Vec<Notice>,
    ) -> Vec<(String, String)> {
        let counted = outcome.map_or("*", Outcome::score);
        let is_derived = |(name, value): &(String, String)| {
            let is = |tag: &&str| name.eq_ignore_ascii_case(tag);
            DERIVED.iter().any(is)
                || (is(&"Termination") && Some(value.as_str()) == outcome.map(Outcome::reason_name))
        };
        let mut tags = Vec::from_iter(self.tags.iter().filter(|tag| !is_derived(tag)).cloned());
        let unknown =
            self.tag("Result").filter(|text| !["", "?"].contains(text) && words::score(text).is_none());
        if let Some(stated) = self.scores().find(|&score| score != counted).or(unknown) {
            tags.push((STATED_RESULT.to_owned(), stated.to_owned()));
            let notice = Notice::OtherResult { stated: stated.to_owned(), counted: counted.to_owned() };
            notices.extend((!has_fault).then_some(notice));
        }
        tags
    }
}
