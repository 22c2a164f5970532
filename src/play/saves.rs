//! Versioned values in the browser's storage. What cannot be read is never overwritten.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, value::RawValue};

/// Turns the data of one version into that of the next. `None` if it is damaged.
pub type Upgrade = fn(Value) -> Option<Value>;

pub trait Saved: Serialize + DeserializeOwned {
    /// From version 1 on. Adding one is what raises the version.
    const UPGRADES: &[Upgrade] = &[];
}

/// A value of any released version as today's data. `None` for a damaged one, or one from a later release.
fn upgraded(text: &str, upgrades: &[Upgrade]) -> Option<String> {
    let Envelope { version, data } = serde_json::from_str::<Envelope<&RawValue>>(text).ok()?;
    let mut steps = upgrades.get(version.checked_sub(1)?..)?.iter();
    steps.try_fold(data.to_string(), |data, upgrade| Some(upgrade(data.parse().ok()?)?.to_string()))
}

/// The storage is blocked or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable>;
    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable>;
    fn remove(&self, key: &str);
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: usize,
    data: T,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Found<T> {
    /// Nothing has changed since this slot last read or wrote.
    Same,
    New(T),
    /// Damaged, or from a later release. It stays where it is, and saving goes on beside it.
    Unreadable,
}

/// One value's place in storage.
pub struct Slot {
    name: String,
    /// How many keys of this name hold something unreadable.
    passed: u32,
    last_seen: Option<String>,
}

impl Slot {
    pub fn new(name: &str) -> Slot {
        Slot { name: format!("zen2play.{name}"), passed: 0, last_seen: None }
    }

    fn key(&self) -> String {
        if self.passed == 0 { self.name.clone() } else { format!("{}.{}", self.name, self.passed + 1) }
    }

    /// Whatever an earlier visit or another tab has written. `fits` may reject a value as unreadable.
    pub fn read<T: Saved>(
        &mut self,
        storage: &dyn Storage,
        fits: impl Fn(&T) -> bool,
    ) -> Result<Found<T>, Unavailable> {
        let mut found = Found::Same;
        while let Some(text) = storage.get(&self.key())?.filter(|text| Some(text) != self.last_seen.as_ref())
        {
            let data = upgraded(&text, T::UPGRADES).and_then(|data| serde_json::from_str(&data).ok());
            if let Some(data) = data.filter(&fits) {
                self.last_seen = Some(text);
                return Ok(Found::New(data));
            }
            self.passed += 1;
            found = Found::Unreadable;
        }
        Ok(found)
    }

    /// Call [`Slot::read`] first, so that nothing unseen is overwritten.
    pub fn write<T: Saved>(&mut self, storage: &dyn Storage, data: &T) -> Result<(), Unavailable> {
        let envelope = Envelope { version: T::UPGRADES.len() + 1, data };
        let text = serde_json::to_string(&envelope).map_err(|_| Unavailable)?;
        let key = self.key();
        storage.set(&key, self.last_seen.insert(text))
    }

    /// Removes what was last read or written.
    pub fn remove(&mut self, storage: &dyn Storage) {
        if self.last_seen.take().is_some() {
            storage.remove(&self.key());
        }
    }
}

/// For a small value that the page can do without.
pub fn recall<T: Saved>(storage: &dyn Storage, name: &str) -> Option<T> {
    match Slot::new(name).read(storage, |_| true) {
        Ok(Found::New(value)) => Some(value),
        _ => None,
    }
}

/// False if it will not outlast the page.
pub fn remember<T: Saved>(storage: &dyn Storage, name: &str, value: &T) -> bool {
    let mut slot = Slot::new(name);
    _ = slot.read::<T>(storage, |_| true);
    slot.write(storage, value).is_ok()
}

/// Nothing, where there was something before.
impl<T: Saved> Saved for Option<T> {
    const UPGRADES: &[Upgrade] = T::UPGRADES;
}
