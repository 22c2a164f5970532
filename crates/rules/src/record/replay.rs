//! Plays a record's moves, and finds its variant where no tag names one.

use std::borrow::Cow;

use super::{Item, ItemKind, Record, RecordError};
use crate::{
    Board, Game, MoveError, Outcome, Position, ReplayError, Side, Variant,
    tree::{Builder, Tree},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The main line up to its first fault.
    pub game: Game,
    /// From the moves, or else from the tags.
    pub outcome: Option<Outcome>,
    pub fault: Option<ReplayError>,
    /// What follows a fault is a comment in it.
    pub tree: Tree,
    pub notices: Vec<Notice>,
}

/// Where a game is read otherwise than it was written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Notice {
    #[error("the record also gives the result {stated}, but the game counts as {counted}")]
    OtherResult { stated: String, counted: String },
    #[error("a variation is kept as a comment from {0}")]
    Variation(ReplayError),
    #[error("the position's count towards the move limit, {0}, starts again from 0")]
    Count(usize),
}

impl Record<'_> {
    /// `chosen` settles a record that names no variant.
    pub fn replay(&self, chosen: Option<Variant>) -> Result<Replay, RecordError> {
        let variant = self.tagged_variant()?.or(chosen).map_or_else(|| self.fitting_variant(), Ok)?;
        let mut builder = Builder::new(self.start(variant)?);
        let mut notices = Vec::from_iter(self.count_notice());
        let fault = self.follow(&self.items, self.span.end, &mut builder, &mut notices);
        let game = builder.game.clone();
        let outcome = game.outcome().or_else(|| self.declared_ending().filter(|_| fault.is_none()));
        let tags = self.kept_tags(outcome, fault.is_some(), &mut notices);
        Ok(Replay { game, outcome, fault, tree: builder.finish(outcome, tags), notices })
    }

    fn fitting_variant(&self) -> Result<Variant, RecordError> {
        let sound = self.items.iter().take_while(|item| !matches!(item.kind, ItemKind::Misnumbered(_)));
        let turns = || sound.clone().filter_map(Item::turn);
        let reach = |start: Position| {
            let mut game = Game::from_position(start);
            turns().take_while(|text| play(&mut game, text).is_ok()).count()
        };
        let reaches = Variant::ALL.map(|variant| (variant, self.start(variant).ok().map(reach)));
        let whole = Some(self.items.iter().filter_map(Item::turn).count());
        let fitting =
            Vec::from_iter(reaches.iter().filter(|(_, reach)| *reach == whole).map(|&(variant, _)| variant));
        if fitting.len() > 1 {
            return Err(RecordError::Ambiguous(fitting));
        }
        // With a fault in every variant, the one that got furthest is the one that was meant. Nine,
        // the best known, takes a tie.
        let furthest =
            reaches.into_iter().rev().max_by_key(|&(variant, reach)| (reach, variant == Variant::NINE));
        Ok(furthest.map_or(Variant::NINE, |(variant, _)| variant))
    }

    /// Builds one line, whose text runs to `end`. Returns its fault.
    fn follow(
        &self,
        items: &[Item],
        end: usize,
        builder: &mut Builder,
        notices: &mut Vec<Notice>,
    ) -> Option<ReplayError> {
        for item in items {
            let ply = builder.game.ply();
            let mut fault = None;
            match &item.kind {
                ItemKind::Turn(text) => {
                    let played =
                        lettered(builder.game.variant().board(), text).and_then(|text| builder.play(&text));
                    fault = played.err().map(|reason| ReplayError::new(ply, text, reason));
                }
                ItemKind::Number(..) => {}
                ItemKind::Misnumbered(number) => {
                    fault = Some(ReplayError::new(ply, &format!("{number}."), MoveError::OutOfSequence));
                }
                ItemKind::Glyph(number) => builder.glyph(*number),
                ItemKind::Comment(text) => builder.comment(text),
                ItemKind::Variation(inner, end) => {
                    if replaces_last_move(inner, &builder.game) && builder.open() {
                        let fault = self.follow(inner, *end, builder, notices);
                        let is_meant_as_moves = inner.iter().filter_map(Item::turn).count() > 1;
                        notices.extend(fault.filter(|_| is_meant_as_moves).map(Notice::Variation));
                        builder.close();
                    } else {
                        self.quote(inner[0].start..*end, builder);
                    }
                }
            }
            if fault.is_some() {
                self.quote(item.start..end, builder);
                return fault;
            }
        }
        None
    }

    fn quote(&self, span: std::ops::Range<usize>, builder: &mut Builder) {
        builder.comment(&self.text[span].replace(['{', '}'], ""));
    }
}

/// By its number, a variation may be about the other side's move. Played here it could pass for legal.
fn replaces_last_move(variation: &[Item], game: &Game) -> bool {
    let first = variation.iter().find(|item| !matches!(item.kind, ItemKind::Comment(_)));
    let last_mover: Side = !game.position().mover();
    !matches!(first.map(|item| &item.kind), Some(&ItemKind::Number(_, side)) if side != last_mover)
}

pub(super) fn play(game: &mut Game, text: &str) -> Result<(), MoveError> {
    game.play_text(&lettered(game.variant().board(), text)?)
}

/// Respells PlayOK's points, numbered from 1 in reading order.
fn lettered<'t>(board: &Board, text: &'t str) -> Result<Cow<'t, str>, MoveError> {
    if text.matches('x').count() > 1 && !text.contains("xx") {
        return Err(MoveError::DoubleCapture);
    }
    if !text.starts_with(|letter: char| letter.is_ascii_digit()) {
        return Ok(text.into());
    }
    let respell = |part: &str| {
        let number = part.trim_end_matches(['-', 'x']);
        let point = board.reading_order().nth(number.parse::<usize>().ok()?.checked_sub(1)?)?;
        Some([board.name(point), &part[number.len()..]].concat())
    };
    let respelled: Option<String> = text.split_inclusive(['-', 'x']).map(respell).collect();
    respelled.map(Cow::Owned).ok_or(MoveError::Unreadable)
}
