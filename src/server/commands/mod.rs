//! What players can ask for, one function a command, in the site's own terms. Nothing here knows HTTP.

pub mod accounts;
mod background;
mod batcher;
mod caller;
pub mod games;
mod health;
pub mod history;
mod limits;
pub mod lobby;
mod passwords;
mod site;
mod solution_files;
pub mod solutions;
pub mod topics;

pub use self::{
    caller::{Caller, Grants},
    limits::{Admission, Rates},
    site::Site,
    solution_files::Solutions,
};
