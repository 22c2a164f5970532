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
use crate::api::route::Route;

/// `came_from` is where to go after signing in.
pub fn page(route: Option<Route>, came_from: Route) -> AnyView {
    match route {
        Some(Route::Home) => home::Home().into_any(),
        Some(Route::Play(variant)) => view! { <play::Play variant /> }.into_any(),
        Some(Route::Learn(variant)) => view! { <learn::Learn variant /> }.into_any(),
        Some(Route::Review) => review::Review().into_any(),
        Some(Route::Online) => lobby::Lobby().into_any(),
        Some(Route::Game(id)) => view! { <game::GamePage id /> }.into_any(),
        Some(Route::Player(name)) => view! { <player::PlayerPage name /> }.into_any(),
        Some(Route::Leaderboard) => leaderboard::Leaderboard().into_any(),
        Some(Route::SignUp) => view! { <account::SignUp next=came_from /> }.into_any(),
        Some(Route::SignIn) => view! { <account::SignIn next=came_from /> }.into_any(),
        Some(Route::Recover) => view! { <account::Recover next=came_from /> }.into_any(),
        Some(Route::Account) => account::Settings().into_any(),
        None => dead_end(t!(not_found)),
    }
}

fn dead_end(title: String) -> AnyView {
    view! {
        <Page title class="narrow">
            <Link to=Route::Home label=t!(choose_a_game) class="button primary" />
        </Page>
    }
    .into_any()
}
