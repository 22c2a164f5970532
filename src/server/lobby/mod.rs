//! How players find each other: the queue, invitations, and who is there.

mod invitations;
pub mod presence;
mod queue;

pub use invitations::{accept, invite, rated_for, withdraw, withdraw_older};
pub use queue::{seek, view};
