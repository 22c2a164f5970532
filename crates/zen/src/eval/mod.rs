//! The learned evaluation: a small quantised network over the board's lines.

mod features;
mod network;

pub use features::{Features, HEADS, Input};
pub use network::{HIDDEN, Network, WEIGHT_SCALE, WIDTH, Weights};

pub use crate::score::PER_LOGIT;
