//! A player's results against each of Zen's levels, and whom to play next.

use rules::Variant;
use zen::Level;

use super::journal::Fact;
use crate::wire::{Facts, ZenGame};

/// The topic that holds the next opponent. It stays small, since the home page reads it.
pub const PLACE: &str = "place";
pub const RESULTS: &str = "results";
/// After a level's key: the last game was lost.
const SLIPPING: &str = "/slipping";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Won,
    /// With Undo or Hint.
    WonWithHelp,
    Drawn,
    Lost,
}

impl Ending {
    fn of(game: &ZenGame) -> Ending {
        match game.outcome.winner() {
            None => Ending::Drawn,
            Some(winner) if winner != game.side => Ending::Lost,
            _ if game.assisted => Ending::WonWithHelp,
            _ => Ending::Won,
        }
    }

    fn prefix(self, variant: Variant, level: Level) -> String {
        let key = match self {
            Ending::Won => "won",
            Ending::WonWithHelp => "helped",
            Ending::Drawn => "drawn",
            Ending::Lost => "lost",
        };
        format!("{RESULTS}/{variant}/{}/{key}/", level.key())
    }

    pub fn count(self, results: &Facts, variant: Variant, level: Level) -> usize {
        results.under(&self.prefix(variant, level)).len()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    pub next: Level,
    is_slipping: bool,
}

fn rung_prefix(variant: Variant) -> String {
    format!("{PLACE}/ladder/{variant}/")
}

impl Rung {
    pub const FIRST: Rung = Rung::at(Level::Calm);

    const fn at(next: Level) -> Rung {
        Rung { next, is_slipping: false }
    }

    /// `None` before the first result.
    pub fn of(place: &Facts, variant: Variant) -> Option<Rung> {
        let (name, _) = place.latest(&rung_prefix(variant))?;
        Some(Rung {
            next: name.trim_end_matches(SLIPPING).parse().ok()?,
            is_slipping: name.ends_with(SLIPPING),
        })
    }

    /// Up after a win of one's own, and down after two losses in a row. A loss to a higher level is no news.
    fn after(self, level: Level, ending: Ending) -> Rung {
        match ending {
            Ending::Won => Rung::at(self.next.max(level.above().unwrap_or(level))),
            Ending::WonWithHelp => Rung::at(self.next),
            Ending::Drawn => Rung::at(self.next.max(level.below().unwrap_or(level))),
            Ending::Lost if level > self.next => self,
            Ending::Lost if self.is_slipping => Rung::at(level.below().unwrap_or(level)),
            Ending::Lost => Rung { is_slipping: true, ..self },
        }
    }
}

/// What a finished game adds.
pub fn facts_of(place: &Facts, game: &ZenGame) -> Vec<Fact> {
    let variant = game.game.variant;
    let ending = Ending::of(game);
    let rung = Rung::of(place, variant).unwrap_or(Rung::FIRST).after(game.level, ending);
    let prefix = rung_prefix(variant);
    let mark = if rung.is_slipping { SLIPPING } else { "" };
    vec![
        (format!("{}{:x}", ending.prefix(variant, game.level), game.key), game.ended_at.0),
        (format!("{prefix}{}{mark}", rung.next.key()), place.time_after(&prefix, game.ended_at.0)),
    ]
}
