//! How players find each other: the queue, invitations, and who is there.

mod invitations;
mod news;
pub mod presence;
mod queue;

pub use self::{
    invitations::{accept, invite, withdraw, withdraw_older},
    news::read_you,
    queue::{seek, view},
};
