//! What the pages share about the server: the account, the socket, the queue, and games still to send.

mod connection;
mod identity;
pub mod outbox;
mod reminder;
mod seeker;

use leptos::prelude::*;

pub use self::{connection::Connection, identity::Identity, reminder::Reminder, seeker::Seeker};
use super::{browser::offline, phrases, ui::notice::Notices};
use crate::wire::{self, Address, Error};

pub fn provide(route: Memo<Option<Address>>) {
    let identity = Identity::provide();
    let seeker = Seeker::provide();
    seeker.follow(Connection::provide(route, identity, seeker), route);
    outbox::keep_sending(identity);
}

/// Makes a call. `then` may run after the page has changed, so it must not read the page's signals.
pub fn call<T>(
    request: impl Future<Output = wire::Result<T>> + 'static,
    then: impl FnOnce(wire::Result<T>) + 'static,
) {
    let notices = Notices::get();
    leptos::task::spawn_local(async move {
        let answer = request.await;
        if matches!(answer, Err(Error::Outdated)) {
            offline::update(notices);
        }
        then(answer);
    });
}

/// A call whose refusal becomes a notice.
pub fn call_or_tell<T>(
    request: impl Future<Output = wire::Result<T>> + 'static,
    then: impl FnOnce(T) + 'static,
) {
    let notices = Notices::get();
    call(request, move |answer| answer.map_or_else(|error| notices.show(phrases::error(error)), then));
}
