//! One player's [`Facts`] in the browser's storage. Each topic lies apart, so that a page reads only its own.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::saves::{Found, Saved, Slot, Storage, Unavailable};
use crate::wire::{Facts, ProgressNews};

/// A fact's name and value.
pub type Fact = (String, i64);

impl Saved for Facts {}

#[derive(Default, Serialize, Deserialize)]
struct Ledger {
    topics: BTreeSet<String>,
    /// What the account's server has not confirmed.
    unsent: Facts,
    /// Up to which the server's facts are here.
    revision: i64,
}

impl Saved for Ledger {}

/// A stored value, which is parsed again only when another tab has changed it.
struct Kept<T> {
    slot: Slot,
    value: T,
}

impl<T: Saved + Default> Kept<T> {
    fn new(name: &str) -> Kept<T> {
        Kept { slot: Slot::new(name), value: T::default() }
    }

    fn current(&mut self, storage: &dyn Storage) -> &mut T {
        if let Ok(Found::New(value)) = self.slot.read(storage, |_| true) {
            self.value = value;
        }
        &mut self.value
    }

    fn save(&mut self, storage: &dyn Storage) -> Result<(), Unavailable> {
        self.slot.write(storage, &self.value)
    }
}

pub struct Journal {
    /// `None` for whoever plays here without an account.
    pub account: Option<i64>,
    ledger: Kept<Ledger>,
    topics: BTreeMap<String, Kept<Facts>>,
}

fn storage_name(account: Option<i64>, part: &str) -> String {
    let owner = account.map_or("visitor".to_owned(), |id| id.to_string());
    format!("progress.{owner}.{part}")
}

impl Journal {
    pub fn of(account: Option<i64>) -> Journal {
        Journal { account, ledger: Kept::new(&storage_name(account, "ledger")), topics: BTreeMap::new() }
    }

    fn kept(&mut self, topic: &str) -> &mut Kept<Facts> {
        let name = storage_name(self.account, &format!("topic.{topic}"));
        self.topics.entry(topic.to_owned()).or_insert_with(|| Kept::new(&name))
    }

    pub fn topic(&mut self, storage: &dyn Storage, topic: &str) -> &Facts {
        self.kept(topic).current(storage)
    }

    /// What was achieved on this device.
    pub fn record(&mut self, storage: &dyn Storage, facts: &[Fact]) -> Result<(), Unavailable> {
        let ledger = self.ledger.current(storage);
        if self.account.is_some() {
            facts.iter().for_each(|(name, value)| _ = ledger.unsent.raise(name, *value));
        }
        self.merge(storage, facts)
    }

    /// The ledger must be current. It is saved last, so that it never claims facts that were not stored.
    fn merge(&mut self, storage: &dyn Storage, facts: &[Fact]) -> Result<(), Unavailable> {
        fn topic_of((name, _): &Fact) -> &str {
            name.split('/').next().unwrap_or_default()
        }
        let mut stored = Ok(());
        for of_topic in facts.chunk_by(|one, next| topic_of(one) == topic_of(next)) {
            let topic = topic_of(&of_topic[0]);
            self.ledger.value.topics.insert(topic.to_owned());
            let kept = self.kept(topic);
            let known = kept.current(storage);
            if of_topic.iter().filter(|(name, value)| known.raise(name, *value)).count() > 0 {
                stored = stored.and(kept.save(storage));
            }
        }
        stored.and_then(|()| self.ledger.save(storage))
    }

    /// The next facts to send, and the revision to ask from.
    pub fn unsent(&mut self, storage: &dyn Storage) -> (Facts, i64) {
        let ledger = self.ledger.current(storage);
        let mut facts = Facts::default();
        ledger.unsent.0.iter().take(Facts::PER_CALL).for_each(|(name, value)| _ = facts.raise(name, *value));
        (facts, ledger.revision)
    }

    /// Takes the server's answer to `sent`. True if the two now agree.
    pub fn settle(&mut self, storage: &dyn Storage, sent: &Facts, news: ProgressNews) -> bool {
        let ledger = self.ledger.current(storage);
        ledger.unsent.0.retain(|name, value| sent.0.get(name) != Some(value));
        ledger.revision = news.revision;
        let agree = ledger.unsent.0.is_empty() && !news.has_more;
        _ = self.merge(storage, &Vec::from_iter(news.facts.0));
        agree
    }

    /// Moves the visitor's facts into this account's.
    pub fn adopt_visitor(&mut self, storage: &dyn Storage) {
        let mut visitor = Journal::of(None);
        let mut facts = Vec::new();
        for topic in visitor.ledger.current(storage).topics.clone() {
            facts.extend(visitor.topic(storage, &topic).0.clone());
        }
        if !facts.is_empty() && self.record(storage, &facts).is_ok() {
            visitor.erase(storage);
        }
    }

    pub fn erase(mut self, storage: &dyn Storage) {
        for topic in self.ledger.current(storage).topics.clone() {
            let kept = self.kept(&topic);
            kept.current(storage);
            kept.slot.remove(storage);
        }
        self.ledger.slot.remove(storage);
    }
}
