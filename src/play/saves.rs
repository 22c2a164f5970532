//! Versioned values in the browser's storage. What cannot be read is never overwritten.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub trait Saved: Serialize + DeserializeOwned {
    const VERSION: u32;
}

/// The storage is blocked or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable>;
    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable>;
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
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
            let envelope = serde_json::from_str::<Envelope<T>>(&text).ok();
            if let Some(Envelope { data, .. }) =
                envelope.filter(|it| it.version == T::VERSION && fits(&it.data))
            {
                self.last_seen = Some(text);
                return Ok(Found::New(data));
            }
            (self.passed, found) = (self.passed + 1, Found::Unreadable);
        }
        Ok(found)
    }

    /// Call [`Slot::read`] first, so that nothing unseen is overwritten.
    pub fn write<T: Saved>(&mut self, storage: &dyn Storage, data: &T) -> Result<(), Unavailable> {
        let text = serde_json::to_string(&Envelope { version: T::VERSION, data }).map_err(|_| Unavailable)?;
        let key = self.key();
        storage.set(&key, self.last_seen.insert(text))
    }
}
