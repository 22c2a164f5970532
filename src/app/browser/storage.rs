use leptos::prelude::window;

use crate::play::saves::{Found, Saved, Slot, Storage, Unavailable};

pub struct BrowserStorage;

fn local_storage() -> Result<web_sys::Storage, Unavailable> {
    window().local_storage().ok().flatten().ok_or(Unavailable)
}

impl Storage for BrowserStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        local_storage()?.get_item(key).map_err(|_| Unavailable)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        local_storage()?.set_item(key, text).map_err(|_| Unavailable)
    }
}

/// For a small value that the page can do without.
pub fn recall<T: Saved>(name: &str) -> Option<T> {
    match Slot::new(name).read(&BrowserStorage, |_| true) {
        Ok(Found::New(value)) => Some(value),
        _ => None,
    }
}

pub fn remember<T: Saved>(name: &str, value: &T) {
    let mut slot = Slot::new(name);
    _ = slot.read::<T>(&BrowserStorage, |_| true).and_then(|_| slot.write(&BrowserStorage, value));
}
