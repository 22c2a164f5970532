use std::{cell::RefCell, collections::BTreeMap, sync::Once};

use leptos::prelude::window;

use crate::play::saves::{Found, Saved, Slot, Storage, Unavailable};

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

    /// For a small value that the page can do without.
    pub fn recall<T: Saved>(self, name: &str) -> Option<T> {
        match Slot::new(name).read(&self, |_| true) {
            Ok(Found::New(value)) => Some(value),
            _ => None,
        }
    }

    /// False if it will not outlast the page.
    pub fn remember<T: Saved>(self, name: &str, value: &T) -> bool {
        let mut slot = Slot::new(name);
        _ = slot.read::<T>(&self, |_| true);
        slot.write(&self, value).is_ok()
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
