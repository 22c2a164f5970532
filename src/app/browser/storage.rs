use std::cell::RefCell;

use leptos::prelude::window;

use crate::play::saves::{Found, Saved, Slot, Storage, Unavailable};

pub struct BrowserStorage;

fn local_storage() -> Result<web_sys::Storage, Unavailable> {
    window().local_storage().ok().flatten().ok_or(Unavailable)
}

thread_local! {
    /// What the browser refused to store, kept for as long as the page lives.
    static REFUSED: RefCell<Vec<(String, String)>> = RefCell::default();
}

impl Storage for BrowserStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        let kept = REFUSED.with_borrow(|refused| {
            refused.iter().find(|(each, _)| each == key).map(|(_, text)| text.clone())
        });
        if kept.is_some() { Ok(kept) } else { local_storage()?.get_item(key).map_err(|_| Unavailable) }
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        let stored = local_storage().and_then(|storage| storage.set_item(key, text).map_err(|_| Unavailable));
        REFUSED.with_borrow_mut(|refused| {
            refused.retain(|(each, _)| each != key);
            refused.extend(stored.is_err().then(|| (key.to_owned(), text.to_owned())));
        });
        stored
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
    _ = slot.read::<T>(&BrowserStorage, |_| true);
    _ = slot.write(&BrowserStorage, value);
}
