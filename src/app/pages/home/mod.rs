//! `/`: what the games are, for a newcomer, and where things stand, for a player who returns.

mod games;
mod introduction;
mod standing;

use leptos::prelude::*;
use rules::{Game, Position, Variant};

use self::{
    games::Games,
    introduction::{Steps, Welcome},
    standing::{Standing, TodaysPuzzle},
};
use super::play::saved_game;
use crate::{
    app::{
        board::Board,
        browser::storage::Shelf,
        frame::Page,
        online::{Identity, Progress},
        ui::{Aside, Card, Link},
    },
    play::{daily::DAYS, finished, ladder::PLACE},
    wire::Address,
};

fn position_after(variant: Variant, moves: &str) -> Game {
    Game::replay(Position::start(variant), moves).unwrap_or_else(|_| Game::new(variant))
}

fn picture(game: Game) -> AnyView {
    let label = t!(picture_of, game = t!(game.variant(); game_name));
    view! {
        <div aria-hidden="true">
            <Board game label />
        </div>
    }
    .into_any()
}

fn pointer(title: String, text: String, to: Address, label: String) -> impl IntoView {
    view! {
        <Card title>
            <Aside text />
            <Link to label class="button" />
        </Card>
    }
}

fn has_been_here() -> bool {
    let progress: Progress = expect_context();
    expect_context::<Identity>().name.read().is_some()
        || [PLACE, DAYS].into_iter().any(|topic| progress.read(topic, |facts| !facts.0.is_empty()))
        || !finished::latest(&Shelf::Device, 1).is_empty()
        || Variant::ALL.into_iter().any(|variant| saved_game(variant).is_unfinished())
}

#[component]
pub fn Home() -> impl IntoView {
    let (above, below) = if untrack(has_been_here) {
        (TodaysPuzzle().into_any(), Standing().into_any())
    } else {
        (Welcome().into_any(), (Steps(), TodaysPuzzle()).into_any())
    };
    let learn = Address::Learn(Variant::NINE);
    let pointers = vec![
        pointer(t!(home_learn), t!(home_learn_text), learn, t!(illustrated_rules)),
        pointer(t!(home_online), t!(home_online_text), Address::Online, t!(play_online)),
        pointer(t!(home_review), t!(home_review_text), Address::Review, t!(review_title)),
    ];
    view! {
        <Page title=t!(home_heading) class="home">
            {above}
            <Games />
            {below}
            <div class="games">{pointers}</div>
            <Aside text=t!(home_offline) />
        </Page>
    }
}
