use std::{cell::RefCell, collections::BTreeMap, sync::Once};

use leptos::prelude::window;

use crate::play::saves::{self, Saved, Storage, Unavailable};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    /// For every tab, and for good.
    Device,
    /// For this tab, through reloads.
    Tab,
}

thread_local! {
    /// What the browser refused to store, kept for as long as the page lives.
    static REFUSED: RefCell<BTreeMap<String, String>> = RefCell::default();
}

impl Shelf {
    fn storage(self) -> Result<web_sys::Storage, Unavailable> {
        let storage = match self {
            Shelf::Device => window().local_storage(),
            Shelf::Tab => window().session_storage(),
        };
        storage.ok().flatten().ok_or(Unavailable)
    }

    pub fn recall<T: Saved>(self, name: &str) -> Option<T> {
        saves::recall(&self, name)
    }

    pub fn remember<T: Saved>(self, name: &str, value: &T) -> bool {
        saves::remember(&self, name, value)
    }
}

impl Storage for Shelf {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        match REFUSED.with_borrow(|refused| refused.get(key).cloned()) {
            None => self.storage()?.get_item(key).map_err(|_| Unavailable),
            kept => Ok(kept),
        }
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        let stored = self.storage().and_then(|storage| storage.set_item(key, text).map_err(|_| Unavailable));
        REFUSED.with_borrow_mut(|refused| match stored {
            Ok(()) => refused.remove(key),
            Err(Unavailable) => refused.insert(key.to_owned(), text.to_owned()),
        });
        stored
    }

    fn remove(&self, key: &str) {
        REFUSED.with_borrow_mut(|refused| refused.remove(key));
        _ = self.storage().map(|storage| storage.remove_item(key));
    }
}

/// Asks the browser not to clear this site's data when it runs short of room. Some ask the player in turn,
/// so this is for when there is something to lose.
pub fn ask_to_persist() {
    static ASKED: Once = Once::new();
    ASKED.call_once(|| {
        let manager = window().navigator().storage();
        if !manager.is_undefined() {
            _ = manager.persist();
        }
    });
}
