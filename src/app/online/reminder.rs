//! Keeps a live game, or a search for an opponent, in view on pages that do not show it.

use leptos::prelude::*;

use super::{Connection, Seeker};
use crate::{
    app::ui::{Button, Link},
    wire::Address,
};

#[component]
pub fn Reminder(route: Memo<Option<Address>>) -> impl IntoView {
    let (connection, seeker) = (Connection::get(), Seeker::get());
    move || {
        let (here, game) = (route.get(), connection.own_game.get().map(Address::Game));
        let reminder = match game {
            _ if here == Some(Address::Online) => None,
            Some(game) => (here.as_ref() != Some(&game)).then(|| view! { <Link to=game label=t!(return_to_game) class="button danger" /> }.into_any()),
            None => seeker.wanted.get().map(|_| view! { <Button label=t!(stop_looking) class="primary" press=move || seeker.wanted.set(None) /> }.into_any()),
        };
        reminder.map(|reminder| view! { <aside class="reminder">{reminder}</aside> })
    }
}
