mod account;
mod game;
mod home;
mod leaderboard;
mod learn;
mod lobby;
mod play;
mod player;
mod review;

use leptos::prelude::*;

use super::ui::{Link, Page};
use crate::wire::Address;

/// `came_from` is where to go after signing in.
pub fn page(route: Option<Address>, came_from: Address) -> AnyView {
    match route {
        Some(Address::Home) => home::Home().into_any(),
        Some(Address::Play(variant)) => view! { <play::Play variant /> }.into_any(),
        Some(Address::Learn(variant)) => view! { <learn::Learn variant /> }.into_any(),
        Some(Address::Review) => review::Review().into_any(),
        Some(Address::Online) => lobby::Lobby().into_any(),
        Some(Address::Game(id)) => view! { <game::GamePage id /> }.into_any(),
        Some(Address::Player(name)) => view! { <player::PlayerPage name /> }.into_any(),
        Some(Address::Leaderboard) => leaderboard::Leaderboard().into_any(),
        Some(Address::SignUp) => view! { <account::SignUp next=came_from /> }.into_any(),
        Some(Address::SignIn) => view! { <account::SignIn next=came_from /> }.into_any(),
        Some(Address::Recover) => view! { <account::Recover next=came_from /> }.into_any(),
        Some(Address::Account) => account::Settings().into_any(),
        None => dead_end(t!(not_found)),
    }
}

fn dead_end(title: String) -> AnyView {
    view! {
        <Page title class="narrow">
            <Link to=Address::Home label=t!(choose_a_game) class="button primary" />
        </Page>
    }
    .into_any()
}
