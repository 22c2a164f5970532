//! The rules of Twelve, Nine and Three Men's Morris. Nothing here does I/O or reads a clock.
//!
//! ```
//! use rules::{Game, Variant};
//!
//! let mut game = Game::new(Variant::NINE);
//! for text in ["d6", "a1", "b6", "g1", "f6xa1"] {
//!     game.play_text(text)?;
//! }
//! assert_eq!(game.position().to_string(), "....B.../WWW...../........ b 6,7");
//! # Ok::<(), rules::MoveError>(())
//! ```

mod barred_mill;
mod board;
pub mod clock;
mod game;
mod game_text;
mod legality;
mod movegen;
mod moves;
mod notation;
mod outcome;
mod points;
mod position;
pub mod record;
#[cfg(feature = "serde")]
mod serde_text;
mod setup;
mod side;
pub mod symmetry;
pub mod tree;
mod value;
mod variant;

pub use board::Board;
pub use game::{Game, MoveError, ReplayError};
pub use game_text::{GameText, GameTextError};
pub use legality::IllegalMove;
pub use moves::Move;
pub use outcome::{Outcome, Reason};
pub use points::{Point, Points};
pub use position::{Position, Stage};
pub use setup::{Setup, SetupError};
pub use side::{BySide, Side};
pub use value::Value;
pub use variant::{LineEffect, MoveLimit, Rules, UnknownName, Variant};
