//! The server's time. Nodes that share a database all follow that database's clock.

mod play_time;
mod source;
mod stalls;

pub use self::{
    play_time::{GRACE, PlayTime, Stall},
    source::Time,
    stalls::{Stalls, WaitingMove},
};
