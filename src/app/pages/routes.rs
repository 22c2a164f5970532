use std::str::FromStr;

use leptos::prelude::*;
use leptos_router::{
    components::{FlatRoutes, Route},
    hooks::use_params_map,
    path,
};

use super::{
    account::{Recover, Settings, SignIn, SignUp},
    game::GamePage,
    games::GamesPage,
    home::Home,
    ladder::Ladder,
    leaderboard::Leaderboard,
    learn::Learn,
    lobby::Lobby,
    play::Play,
    player::PlayerPage,
    puzzles::Puzzles,
    review::Review,
};
use crate::app::frame::DeadEnd;

#[component]
pub fn Pages() -> impl IntoView {
    let play = || keyed(|variant| view! { <Play variant /> }.into_any());
    let learn = || keyed(|variant| view! { <Learn variant /> }.into_any());
    let puzzles = || keyed(|variant| view! { <Puzzles variant /> }.into_any());
    let ladder = || keyed(|variant| view! { <Ladder variant /> }.into_any());
    let game = || keyed(|id| view! { <GamePage id /> }.into_any());
    let player = || keyed(|name| view! { <PlayerPage name /> }.into_any());
    view! {
        <FlatRoutes fallback=NotFound>
            <Route path=path!("/") view=Home />
            <Route path=path!("/play/:key") view=play />
            <Route path=path!("/learn/:key") view=learn />
            <Route path=path!("/puzzles/:key") view=puzzles />
            <Route path=path!("/ladder/:key") view=ladder />
            <Route path=path!("/games") view=GamesPage />
            <Route path=path!("/review") view=Review />
            <Route path=path!("/online") view=Lobby />
            <Route path=path!("/game/:key") view=game />
            <Route path=path!("/player/:key") view=player />
            <Route path=path!("/leaderboard") view=Leaderboard />
            <Route path=path!("/signup") view=SignUp />
            <Route path=path!("/signin") view=SignIn />
            <Route path=path!("/recover") view=Recover />
            <Route path=path!("/account") view=Settings />
        </FlatRoutes>
    }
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
