//! Which puzzles a player has tried, and which comes next.

use std::collections::BTreeMap;

use puzzles::{LEVELS, Puzzle, Row, Theme, rows};
use rules::Variant;

use super::journal::Fact;
use crate::wire::Facts;

/// A first try that solves gains one step, and one that misses loses two. So two in three get solved.
const STEPS_PER_LEVEL: u8 = 2;
const STEPS_LOST: u8 = 2;
/// A missed puzzle returns once so many others have been tried.
const RETURNS_AFTER: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collection {
    Mixed,
    Of(Theme),
    Missed,
    Drills,
}

impl Collection {
    pub fn all(variant: Variant) -> Vec<Collection> {
        let themes =
            Theme::ALL.into_iter().filter(|&theme| theme != Theme::BarredMill || variant.barred_mill);
        let mut all = vec![Collection::Mixed];
        all.extend(themes.map(Collection::Of));
        all.extend([Collection::Missed, Collection::Drills]);
        all
    }

    pub fn key(self) -> &'static str {
        match self {
            Collection::Mixed => "mixed",
            Collection::Of(theme) => theme.key(),
            Collection::Missed => "missed",
            Collection::Drills => "drills",
        }
    }

    /// The name of its file, which is also part of its topic.
    pub fn file(self, variant: Variant) -> String {
        if self == Collection::Drills { format!("{variant}-drills") } else { variant.to_string() }
    }
}

/// How a try ended, at its first slip if it had one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Solved,
    Helped,
    Missed,
}

pub fn topic(file: &str) -> String {
    format!("puzzles-{file}")
}

/// A player's history with the puzzles of one file.
pub struct Training<'a> {
    topic: &'a str,
    facts: &'a Facts,
    /// When each was last solved without help, and last not.
    solved: BTreeMap<&'a str, i64>,
    missed: BTreeMap<&'a str, i64>,
    steps: u8,
}

impl<'a> Training<'a> {
    pub fn of(topic: &'a str, facts: &'a Facts) -> Training<'a> {
        let times = |kind| BTreeMap::from_iter(facts.under(&format!("{topic}/{kind}/")));
        let steps = facts.latest(&format!("{topic}/steps/")).and_then(|(steps, _)| steps.parse().ok());
        Training { topic, facts, solved: times("solved"), missed: times("missed"), steps: steps.unwrap_or(0) }
    }

    pub fn level(&self) -> u8 {
        (LEVELS.start() + self.steps / STEPS_PER_LEVEL).min(*LEVELS.end())
    }

    pub fn solved_count(&self) -> usize {
        self.solved.len()
    }

    fn last_tried(&self, id: &str) -> Option<i64> {
        self.solved.get(id).max(self.missed.get(id)).copied()
    }

    /// When it was missed, unless it has been solved since.
    fn owed_since(&self, id: &str) -> Option<i64> {
        self.missed.get(id).copied().filter(|missed| Some(missed) > self.solved.get(id))
    }

    pub fn owed_count(&self) -> usize {
        self.missed.keys().filter_map(|id| self.owed_since(id)).count()
    }

    pub fn facts_of(&self, puzzle: &Puzzle, mark: Mark, now: i64) -> Vec<Fact> {
        let topic = self.topic;
        let time = self.facts.time_after(&format!("{topic}/"), now);
        let top = LEVELS.len() as u8 * STEPS_PER_LEVEL - 1;
        let steps = match mark {
            _ if self.last_tried(&puzzle.id).is_some() => self.steps,
            Mark::Solved if puzzle.level >= self.level() => self.steps.saturating_add(1).min(top),
            Mark::Missed if puzzle.level <= self.level() => self.steps.saturating_sub(STEPS_LOST),
            _ => self.steps,
        };
        let kind = if mark == Mark::Solved { "solved" } else { "missed" };
        vec![(format!("{topic}/{kind}/{}", puzzle.id), time), (format!("{topic}/steps/{steps}"), time)]
    }

    /// Never the one just shown. `luck` chooses among equals.
    pub fn next<'f>(&self, file: &'f str, from: Collection, shown: &str, luck: u64) -> Option<Row<'f>> {
        let fits =
            |row: &Row| row.id != shown && !matches!(from, Collection::Of(theme) if theme != row.theme);
        let candidates = Vec::from_iter(rows(file).filter(fits));
        let owed = candidates.iter().filter_map(|row| Some((self.owed_since(row.id)?, *row)));
        let oldest = owed.min_by_key(|&(since, _)| since);
        if from == Collection::Missed || oldest.is_some_and(|(since, _)| self.is_due(since, luck)) {
            return oldest.map(|(_, row)| row);
        }
        // New ones come first, however far from the player's level.
        let rank = |row: &Row| (self.last_tried(row.id), row.level.abs_diff(self.level()));
        let best = candidates.iter().map(rank).min()?;
        let equals = Vec::from_iter(candidates.iter().filter(|row| rank(row) == best));
        Some(*equals[(luck % equals.len() as u64) as usize])
    }

    /// Only every third time, so that a pile of missed ones does not hold back all that are new.
    fn is_due(&self, missed_at: i64, luck: u64) -> bool {
        let tried_since = self.solved.values().chain(self.missed.values()).filter(|&&time| time > missed_at);
        (luck >> 16).is_multiple_of(3) && tried_since.count() >= RETURNS_AFTER
    }
}
