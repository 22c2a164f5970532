//! Signing up, in and out, and recovering or deleting an account.

mod entry;
mod erasure;
mod guesses;
mod proof;
mod renewal;
mod sessions;

pub use self::{
    entry::{become_guest, sign_in, sign_out, sign_up, who_am_i},
    erasure::{close, continue_erasing, delete_account},
    renewal::{change_password, confirm_recovery_code, recover, renew_recovery_code},
    sessions::SESSION_LIFETIME,
};
