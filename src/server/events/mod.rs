//! From a commit to the sockets that care.

mod event;
mod hub;

pub use self::{
    event::{Event, PlayerId, Topic},
    hub::{Hub, Subscription, encode},
};
