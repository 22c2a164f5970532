use std::str::FromStr;

use leptos::prelude::*;
use leptos_router::{
    components::{FlatRoutes, Route},
    hooks::use_params_map,
    path,
};

use super::{
    game::GamePage, games::GamesPage, home::Home, ladder::Ladder, later::LaterPages, lobby::Lobby, play::Play,
};
use crate::{app::frame::DeadEnd, wire::Address};

#[component]
pub fn Pages() -> impl IntoView {
    let play = || keyed(|variant| view! { <Play variant /> }.into_any());
    let ladder = || keyed(|variant| view! { <Ladder variant /> }.into_any());
    let game = || keyed(|id| view! { <GamePage id /> }.into_any());
    provide_context(LaterPages::new());
    let learn = || keyed(|variant| later(Address::Learn(variant)));
    let puzzles = || keyed(|variant| later(Address::Puzzles(variant)));
    let player = || keyed(|name| later(Address::Player(name)));
    view! {
        <FlatRoutes fallback=NotFound>
            <Route path=path!("/") view=Home />
            <Route path=path!("/play/:key") view=play />
            <Route path=path!("/learn/:key") view=learn />
            <Route path=path!("/puzzles/:key") view=puzzles />
            <Route path=path!("/ladder/:key") view=ladder />
            <Route path=path!("/games") view=GamesPage />
            <Route path=path!("/review") view=|| later(Address::Review) />
            <Route path=path!("/online") view=Lobby />
            <Route path=path!("/game/:key") view=game />
            <Route path=path!("/player/:key") view=player />
            <Route path=path!("/leaderboard") view=|| later(Address::Leaderboard) />
            <Route path=path!("/signup") view=|| later(Address::SignUp) />
            <Route path=path!("/signin") view=|| later(Address::SignIn) />
            <Route path=path!("/recover") view=|| later(Address::Recover) />
            <Route path=path!("/account") view=|| later(Address::Account) />
        </FlatRoutes>
    }
}

fn later(address: Address) -> AnyView {
    expect_context::<LaterPages>().show(address)
}

/// A page that is built anew whenever the `key` in its path changes.
fn keyed<T: FromStr + 'static>(page: fn(T) -> AnyView) -> impl IntoView {
    let params = use_params_map();
    let key = Memo::new(move |_| params.read().get("key"));
    move || match key.get().and_then(|key| key.parse().ok()) {
        Some(key) => untrack(|| page(key)),
        None => NotFound().into_any(),
    }
}

#[component]
fn NotFound() -> impl IntoView {
    view! { <DeadEnd title=t!(not_found) /> }
}
