//! What Zen knows about one variant before it searches. Each part is made when first needed.

use std::cell::OnceCell;

use rules::Variant;

use crate::{
    book::Book,
    endgame::{Builder, Tables},
    eval::{Network, Weights},
};

/// Each variant's network and book. Three is small enough to search to its end.
static FILES: [(Variant, &[u8], &[u8]); 2] = [
    (Variant::TWELVE, include_bytes!("../data/twelve.net"), include_bytes!("../data/twelve.book")),
    (Variant::NINE, include_bytes!("../data/nine.net"), include_bytes!("../data/nine.book")),
];

pub struct Knowledge {
    pub variant: Variant,
    pub network: Option<Network>,
    book_file: Option<&'static [u8]>,
    book: OnceCell<Book>,
    endgames: Option<Builder>,
}

impl Knowledge {
    pub fn new(variant: Variant) -> Knowledge {
        let files = FILES.iter().find(|files| files.0 == variant);
        let network = files.and_then(|files| Network::new(variant, &Weights::from_bytes(files.1)?));
        Knowledge {
            variant,
            network,
            book_file: files.map(|files| files.2),
            book: OnceCell::new(),
            endgames: None,
        }
    }

    pub fn book(&self) -> Option<&Book> {
        self.book_file.map(|file| self.book.get_or_init(|| Book::unpack(self.variant, file)))
    }

    pub fn tables(&self) -> Option<&Tables> {
        self.endgames.as_ref()?.tables()
    }

    /// Does a few milliseconds of preparation. False once there is none left.
    pub fn prepare(&mut self) -> bool {
        self.book();
        self.variant.flying && self.endgames.get_or_insert_with(|| Builder::new(self.variant)).step()
    }
}
