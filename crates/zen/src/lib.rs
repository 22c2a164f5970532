//! Zen, the computer player. The same code searches natively and in the browser's worker.
//!
//! ```
//! use rules::{Game, Position, Variant};
//! use zen::{Engine, Level, Limits};
//!
//! let game = Game::replay(Position::start(Variant::THREE), "b2 b3 a1 c3")?;
//! let lines = Engine::new(1).think(&game, Level::Master, Limits::depth(4));
//! assert_eq!(game.variant().board().move_text(lines[0].turn), "a3");
//! # Ok::<(), rules::ReplayError>(())
//! ```

pub mod bench;
pub mod book;
pub mod endgame;
mod engine;
pub mod eval;
mod knowledge;
mod level;
pub mod novice;
mod pair_index;
mod score;
mod search;

pub use engine::Engine;
pub use knowledge::TRAINED;
pub use level::Level;
pub use score::{Score, Verdict, chances, is_proven, turns_to_end, verdict};
pub use search::{Limits, Line, Search};
