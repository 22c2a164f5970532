//! Between values and the text of queries and columns.

use std::str::FromStr;

use anyhow::{Context, Result};
use rules::clock::TimeControl;
use sqlx::AssertSqlSafe;

use crate::wire::{Person, Pool};

/// `($1,$2),($3,$4)` for two rows of two.
pub fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row: usize| {
        (1..=columns).map(|column| format!("${}", row * columns + column)).collect::<Vec<_>>().join(",")
    };
    format!("({})", (0..rows).map(row).collect::<Vec<_>>().join("),("))
}

/// Repeats the first items up to a power of two, so that a few prepared statements serve every number of them.
pub fn padded<T>(items: &[T]) -> std::iter::Take<std::iter::Cycle<std::slice::Iter<'_, T>>> {
    items.iter().cycle().take(items.len().next_power_of_two())
}

/// A query whose text ends in `IN`, for these values. There must be at least one.
pub fn among<'a>(
    sql: &str,
    values: &[impl AsRef<str>],
) -> sqlx::query::Query<'a, sqlx::Any, sqlx::any::AnyArguments> {
    let list = placeholders(1, padded(values).count());
    let mut query = sqlx::query(AssertSqlSafe(format!("{sql} {list}")));
    for value in padded(values) {
        query = query.bind(value.as_ref());
    }
    query
}

/// Reads back a value that this program stored as text.
pub fn parsed<T: FromStr<Err: std::error::Error + Send + Sync + 'static>>(text: &str) -> Result<T> {
    text.parse().with_context(|| format!("the database holds \"{text}\""))
}

pub fn time_control(minutes: i64) -> Result<TimeControl> {
    let known = u8::try_from(minutes).ok().and_then(|minutes| TimeControl::try_from(minutes).ok());
    known.with_context(|| format!("the database holds a time of {minutes} minutes"))
}

pub fn pool(variant: &str, minutes: i64) -> Result<Pool> {
    Ok(Pool { variant: parsed(variant)?, minutes: time_control(minutes)? })
}

/// From a player's `kind` and `name`. Zen has neither, but the game has its `level`.
pub fn person(kind: Option<&str>, name: Option<String>, level: Option<&str>) -> Result<Person> {
    Ok(match (kind, name) {
        (_, Some(name)) => Person::Account(name),
        (Some("guest"), None) => Person::Guest,
        (Some(_), None) => Person::Deleted,
        (None, None) => Person::Zen(parsed(level.unwrap_or_default())?),
    })
}
