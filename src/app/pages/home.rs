use leptos::prelude::*;
use rules::{Game, Position, Variant};

use super::play::has_unfinished_game;
use crate::{
    api::route::Route,
    app::{
        board::Board,
        ui::{Aside, Card, Link, Page},
    },
};

/// The moves that lead to each game's picture, in the order of [`Variant::ALL`].
const PICTURES: [&str; 3] =
    ["d6 f4 b6 f6 f2 e5 g7 d2 b4 b2 c5 a7 a4 c4", "d6 f4 d2 b4 e4 d5 g1 c3 f6 b6", "b2 a3 c3 a1 a2"];

fn picture(variant: Variant, moves: &str) -> impl IntoView + use<> {
    let game = Game::replay(Position::start(variant), moves).unwrap_or_else(|_| Game::new(variant));
    view! { <Board game label=t!(picture_of, game = t!(variant; game_name)) /> }
}

fn invitation(variant: Variant) -> String {
    if has_unfinished_game(variant) { t!(continue_game) } else { t!(play_now) }
}

#[component]
pub fn Home() -> impl IntoView {
    let card = |(variant, moves): (Variant, &str)| {
        view! {
            <li>
                <a class="card" href=Route::Play(variant).path()>
                    <div aria-hidden="true">{picture(variant, moves)}</div>
                    <div>
                        <h2>{t!(variant; game_name)}</h2>
                        <p>{t!(variant; game_summary)}</p>
                        <span class="button primary">{invitation(variant)}</span>
                    </div>
                </a>
            </li>
        }
    };
    view! {
        <Page title=t!(home_heading) class="home">
            <p class="lead">{t!(home_lead)}</p>
            <ul class="games">{Variant::ALL.into_iter().zip(PICTURES).map(card).collect_view()}</ul>
            <Card title=t!(home_online)>
                <Aside text=t!(home_online_text) />
                <Link to=Route::Online label=t!(play_online) class="button" />
            </Card>
            <Aside text=t!(home_offline) />
        </Page>
    }
}
