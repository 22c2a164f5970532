//! What an operator does from outside the server.

mod accounts;
mod backups;
mod moving;
mod solving;

pub use self::{
    accounts::{close_account, renew_recovery_code},
    backups::{Restored, back_up, restore},
    moving::move_to_postgres,
    solving::solve,
};
