//! Plays a record's moves, and finds its variant where no tag names one.

use super::{Record, RecordError};
use crate::{Board, Game, MoveError, Outcome, ReplayError, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The game up to the first fault.
    pub game: Game,
    /// From the moves, or else from the tags.
    pub outcome: Option<Outcome>,
    pub fault: Option<ReplayError>,
}

impl Record {
    /// `chosen` settles a record that names no variant.
    pub fn replay(&self, chosen: Option<Variant>) -> Result<Replay, RecordError> {
        if let Some(variant) = self.tagged_variant()?.or(chosen) {
            return self.replay_as(variant);
        }
        let attempts = Variant::ALL.map(|variant| self.replay_as(variant));
        let fitting: Vec<&Replay> =
            attempts.iter().flatten().filter(|replay| replay.fault.is_none()).collect();
        if fitting.len() > 1 {
            return Err(RecordError::Ambiguous(fitting.iter().map(|replay| replay.game.variant()).collect()));
        }
        // With a fault in every variant, the one that got furthest is the one that was meant. Nine,
        // the best known, takes a tie.
        let progress = |attempt: &Result<Replay, RecordError>| {
            let replay = attempt.as_ref().ok()?;
            Some((replay.game.ply(), replay.game.variant() == Variant::NINE))
        };
        attempts.into_iter().rev().max_by_key(progress).unwrap_or(Err(RecordError::Empty))
    }

    fn replay_as(&self, variant: Variant) -> Result<Replay, RecordError> {
        let mut game =
            Game::from_position(self.start(variant).map_err(|error| RecordError::Start(variant, error))?);
        let sound = self.misnumbered.map_or(self.moves.len(), |(turns, _)| turns);
        let fault = self.moves[..sound].iter().find_map(|text| {
            let played = lettered(variant.board(), text)
                .ok_or(MoveError::Unreadable)
                .and_then(|text| game.play_text(&text));
            played.err().map(|reason| ReplayError::new(game.ply(), text, reason))
        });
        let misnumbered =
            |(turns, number)| ReplayError::new(turns, &format!("{number}."), MoveError::OutOfSequence);
        let fault = fault.or(self.misnumbered.map(misnumbered));
        let outcome = game.outcome().or_else(|| self.declared_ending().filter(|_| fault.is_none()));
        Ok(Replay { game, outcome, fault })
    }
}

/// Respells PlayOK's points, numbered from 1 in reading order.
fn lettered(board: &Board, text: &str) -> Option<String> {
    if !text.starts_with(|letter: char| letter.is_ascii_digit()) {
        return Some(text.to_owned());
    }
    let mut respelled = String::new();
    for part in text.split_inclusive(['-', 'x']) {
        let number = part.trim_end_matches(['-', 'x']);
        let point = board.reading_order().nth(number.parse::<usize>().ok()?.checked_sub(1)?)?;
        respelled.extend([board.name(point), &part[number.len()..]]);
    }
    Some(respelled)
}
