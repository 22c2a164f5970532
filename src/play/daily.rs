//! The puzzle of the day, and the streak of days on which it was solved.

use puzzles::{Row, VARIANTS, rows};
use rules::{Variant, clock::Timestamp};

use super::journal::Fact;
use crate::wire::Facts;

pub const DAYS: &str = "days";
const HOUR: i64 = 3_600_000;
const DAY: i64 = 24 * HOUR;
/// Two dates with one between them begin 47 hours apart or more, unless the player has travelled east.
const LONGEST_STEP: i64 = 46 * HOUR;
const LEVELS: std::ops::RangeInclusive<u8> = 3..=5;

/// A date where the player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    /// Since 1 January 1970.
    pub number: i64,
    began_at: i64,
}

impl Day {
    /// `minutes_east` is the time zone's distance from UTC.
    pub fn at(now: Timestamp, minutes_east: i64) -> Day {
        let offset = minutes_east * 60_000;
        let number = (now.0 + offset).div_euclid(DAY);
        Day { number, began_at: number * DAY - offset }
    }

    pub fn solved(self) -> Fact {
        (format!("{DAYS}/{}", self.number), self.began_at)
    }

    pub fn is_solved(self, days: &Facts) -> bool {
        days.0.contains_key(&self.solved().0)
    }

    fn follows(self, earlier: Day) -> bool {
        self.number - earlier.number <= 1 || self.began_at - earlier.began_at < LONGEST_STEP
    }
}

/// The games take turns.
pub fn variant(day: i64) -> Variant {
    VARIANTS[day.rem_euclid(VARIANTS.len() as i64) as usize]
}

/// `file` is that of the day's [`variant`]. Ids are random, so their order mixes levels and themes.
pub fn puzzle(file: &str, day: i64) -> Option<Row<'_>> {
    let mut middling = Vec::from_iter(rows(file).filter(|row| LEVELS.contains(&row.level)));
    let place = (day / VARIANTS.len() as i64).checked_rem_euclid(middling.len() as i64)?;
    Some(*middling.select_nth_unstable_by_key(place as usize, |row| row.id).1)
}

/// It stands until a whole day has passed unsolved.
pub fn streak(days: &Facts, today: Day) -> usize {
    let read = |(number, began_at): (&str, i64)| Some(Day { number: number.parse().ok()?, began_at });
    // Their numbers have five digits, so their names are in order.
    let mut solved = days.under(&format!("{DAYS}/")).into_iter().filter_map(read).rev().peekable();
    // A day that a wrong clock put far ahead must not hide the true streak.
    while solved.next_if(|day| day.number > today.number + 2).is_some() {}
    let mut later = today;
    solved.take_while(|&day| std::mem::replace(&mut later, day).follows(day)).count()
}
