use leptos::prelude::*;
use rules::{Game, Position, Variant};

use super::play::{expect_to_play, has_unfinished_game};
use crate::{
    app::{
        board::Board,
        frame::Page,
        ui::{Aside, Card, Link},
    },
    wire::Address,
};

/// Games of Zen Master against Zen Keen, up to their first mill, in the order of [`Variant::ALL`].
const PICTURES: [&str; 3] = [
    "f2 a7 f6 b2 g1 b6 e3xb6",
    "b6 d2 d7 d1 d3 d6 b4 b2 f2 c4 g4 f4 e3 c3 c5 d5 e5 g1 e3-e4 d1-a1 d3-e3xd2",
    "b2 c2 a3 c1 c3 b3 a3-a2 b3-a3 a2-a1",
];

fn picture(variant: Variant, moves: &str) -> impl IntoView + use<> {
    let game = Game::replay(Position::start(variant), moves).unwrap_or_else(|_| Game::new(variant));
    view! { <Board game label=t!(picture_of, game = t!(variant; game_name)) /> }
}

fn invitation(variant: Variant) -> String {
    if has_unfinished_game(variant) { t!(continue_game) } else { t!(play_now) }
}

fn pointer(title: String, text: String, to: Address, label: String) -> impl IntoView {
    view! {
        <Card title>
            <Aside text />
            <Link to label class="button" />
        </Card>
    }
}

#[component]
pub fn Home() -> impl IntoView {
    let card = |(variant, moves): (Variant, &str)| {
        view! {
            <li>
                <a class="card" href=Address::Play(variant).path() on:click=move |_| expect_to_play(variant)>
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
            <div class="games">
                {pointer(
                    t!(home_learn),
                    t!(home_learn_text),
                    Address::Learn(Variant::NINE),
                    t!(illustrated_rules),
                )} {pointer(t!(home_online), t!(home_online_text), Address::Online, t!(play_online))}
                {pointer(t!(home_review), t!(home_review_text), Address::Review, t!(review_title))}
            </div>
            <Aside text=t!(home_offline) />
        </Page>
    }
}
