//! Judges the moves of a game from what is known of each position, and says why a mistake is one.
//!
//! ```
//! use review::{Grade, Judgement};
//! use rules::{Game, Position, Variant};
//!
//! let game = Game::replay(Position::start(Variant::THREE), "b2 a1 b3 b1 a3")?;
//! let mut engine = zen::Engine::new(1);
//! let [before, after] = [4, 5].map(|ply| review::examine(&mut engine, &game.until(ply), 100_000));
//! let Judgement::Fault(fault) = review::judge(&before, game.moves()[4], &after) else { panic!() };
//! assert!(fault.grade >= Grade::Mistake);
//! # Ok::<(), rules::ReplayError>(())
//! ```

mod cause;
mod examination;
mod finding;
mod judgement;
mod turning_point;

pub use cause::{Cause, Explanation, explain};
pub use examination::{LINES, examine, nodes_per_position};
pub use finding::{Choice, Finding, Known, Traps};
pub use judgement::{Change, Fault, Grade, Judgement, judge};
pub use turning_point::Hindsight;
