//! How a caller is told from another: names and secrets.

mod names;
mod secrets;

pub use self::{
    names::Name,
    secrets::{Token, new_recovery_code, recovery_hash},
};
