//! Puzzles: their file, their themes, and the plain search that proves them and judges an attempt.
//!
//! ```
//! use puzzles::{Goal, Prover, Task};
//! use rules::{Position, Variant};
//!
//! let position = Position::parse(Variant::NINE, ".......W/WB...W../...B.B.. w 6,6")?;
//! let right = Prover::new().right_moves(&position, Task { goal: Goal::Take, moves: 2 });
//! assert_eq!(position.board().moves_text(&right), "b2 b4");
//! # Ok::<(), rules::SetupError>(())
//! ```

mod proof;
mod puzzle;
mod referee;
mod task;
mod theme;

pub use proof::Prover;
pub use puzzle::{LEVELS, Puzzle, Row, VARIANTS, rows};
pub use referee::Ruling;
pub use task::{Goal, Task};
pub use theme::Theme;
