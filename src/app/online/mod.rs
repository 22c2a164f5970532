//! What the pages share about the server: the account, the socket, the queue, and what is still to be sent.

mod accounts;
mod calling;
mod connection;
mod identity;
mod moves;
mod outbox;
mod progress;
mod seeker;
mod server;

use leptos::prelude::*;

pub use self::{
    accounts::Accounts,
    calling::in_time,
    connection::Connection,
    identity::Identity,
    moves::Moves,
    outbox::Outbox,
    progress::Progress,
    seeker::Seeker,
    server::{Command, Server},
};

pub fn provide() {
    provide_context(Identity::new());
    provide_context(Server::new());
    provide_context(Connection::new());
    provide_context(Seeker::new());
    provide_context(Moves::new());
    provide_context(Outbox::new());
    provide_context(Progress::new());
    provide_context(Accounts::new());
}
