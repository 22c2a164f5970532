//! The HTTP side: routes, and what a request must pass before it reaches a command.

mod answers;
mod config;
mod connections;
mod cookies;
mod guard;
mod pages;
mod routes;
mod socket;

pub use self::{answers::answer, config::Config, connections::serve};
