//! What Zen knows about one variant before it searches. Each part is made when first needed.

use std::cell::OnceCell;

use rules::Variant;

use crate::{
    book::Book,
    endgame::{Builder, Tables},
    eval::{Network, Weights},
};

/// The variants that have a network and a book. Three is small enough to search to its end.
pub const TRAINED: [Variant; 2] = [Variant::TWELVE, Variant::NINE];

/// In the order of [`TRAINED`].
#[cfg(feature = "embedded")]
static EMBEDDED: &[[&[u8]; 2]] = &[
    [include_bytes!("../data/twelve.net"), include_bytes!("../data/twelve.book")],
    [include_bytes!("../data/nine.net"), include_bytes!("../data/nine.book")],
];
#[cfg(not(feature = "embedded"))]
static EMBEDDED: &[[&[u8]; 2]] = &[];

pub struct Knowledge {
    pub variant: Variant,
    pub network: Option<Network>,
    book_file: Option<Vec<u8>>,
    book: OnceCell<Book>,
    endgames: Option<Builder>,
    /// Then a search goes the same way however far they are.
    pub sets_tables_aside: bool,
}

impl Knowledge {
    pub fn new(variant: Variant) -> Knowledge {
        let mut knowledge = Knowledge {
            variant,
            network: None,
            book_file: None,
            book: OnceCell::new(),
            endgames: None,
            sets_tables_aside: false,
        };
        if let Some((_, [network, book])) = TRAINED.iter().zip(EMBEDDED).find(|(each, _)| **each == variant) {
            knowledge.learn(network, book);
        }
        knowledge
    }

    pub fn learn(&mut self, network_file: &[u8], book_file: &[u8]) {
        self.network =
            Weights::from_bytes(network_file).and_then(|weights| Network::new(self.variant, &weights));
        self.book_file = Some(book_file.to_vec());
    }

    pub fn book(&self) -> Option<&Book> {
        let file = self.book_file.as_ref()?;
        Some(self.book.get_or_init(|| Book::unpack(self.variant, file)))
    }

    pub fn tables(&self) -> Option<&Tables> {
        self.endgames.as_ref().filter(|_| !self.sets_tables_aside)?.tables()
    }

    /// Does a few milliseconds of preparation. False once there is none left.
    pub fn prepare(&mut self) -> bool {
        self.book();
        self.variant.flying && self.endgames.get_or_insert_with(|| Builder::new(self.variant)).step()
    }
}
