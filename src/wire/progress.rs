//! What a player has achieved alone, in a form that any two copies merge in without loss.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Named numbers that only grow. A name is a path, whose first part is its topic.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Facts(pub BTreeMap<String, i64>);

impl Facts {
    /// The most that one call may bring.
    pub const PER_CALL: usize = 200;

    /// False if it was known already.
    pub fn raise(&mut self, name: &str, value: i64) -> bool {
        let is_news = self.0.get(name).is_none_or(|&known| known < value);
        if is_news {
            self.0.insert(name.to_owned(), value);
        }
        is_news
    }

    /// Those whose names begin so, by the rest of their names.
    pub fn under(&self, prefix: &str) -> Vec<(&str, i64)> {
        let from_prefix = self.0.range(prefix.to_owned()..);
        from_prefix.map_while(|(name, &value)| Some((name.strip_prefix(prefix)?, value))).collect()
    }

    /// Of facts whose values are times, the last.
    pub fn latest(&self, prefix: &str) -> Option<(&str, i64)> {
        self.under(prefix).into_iter().max_by_key(|&(_, time)| time)
    }

    /// A time that makes a new fact the [`latest`](Facts::latest), even if some device's clock was ahead.
    pub fn time_after(&self, prefix: &str, now: i64) -> i64 {
        self.latest(prefix).map_or(now, |(_, last)| now.max(last + 1))
    }
}

/// What an account's other devices, and this one, have added since a revision.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProgressNews {
    pub facts: Facts,
    /// To ask from next time.
    pub revision: i64,
    pub has_more: bool,
}
