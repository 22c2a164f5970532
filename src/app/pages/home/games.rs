//! A card for each game, which shows the one in progress if there is one.

use leptos::prelude::*;
use rules::Variant;
use zen::Level;

use super::{picture, position_after};
use crate::{
    app::{
        pages::play::{expect_to_play, path_against, saved_game},
        ui::Anchor,
    },
    wire::Address,
};

/// Games of Zen Master against Zen Keen, up to their first mill, in the order of [`Variant::ALL`].
const PICTURES: [&str; 3] = [
    "f2 a7 f6 b2 g1 b6 e3xb6",
    "b6 d2 d7 d1 d3 d6 b4 b2 f2 c4 g4 f4 e3 c3 c5 d5 e5 g1 e3-e4 d1-a1 d3-e3xd2",
    "b2 c2 a3 c1 c3 b3 a3-a2 b3-a3 a2-a1",
];

fn card((variant, moves): (Variant, &str)) -> AnyView {
    let saved = saved_game(variant);
    let (game, summary, invitation) = if saved.is_unfinished() {
        let opponent = saved.settings.zen_level().map_or_else(|| t!(friend), Level::name);
        let summary = t!(in_progress, opponent = opponent, number = saved.game.move_number(saved.game.ply()));
        (saved.game, summary, t!(continue_game))
    } else {
        (position_after(variant, moves), t!(variant; game_summary), t!(play_now))
    };
    let mut others = vec![(path_against(variant, None), t!(two_players))];
    if puzzles::VARIANTS.contains(&variant) {
        others.push((Address::Puzzles(variant).path(), t!(puzzles)));
    }
    let other = |(path, label)| view! { <Anchor path label class="button plain" /> };
    view! {
        <li class="card">
            <a class="game" href=Address::Play(variant).path() on:click=move |_| expect_to_play(variant)>
                {picture(game)}
                <div>
                    <h2>{t!(variant; game_name)}</h2>
                    <p>{summary}</p>
                    <span class="button primary">{invitation}</span>
                </div>
            </a>
            <div class="links">{others.into_iter().map(other).collect_view()}</div>
        </li>
    }
    .into_any()
}

#[component]
pub fn Games() -> impl IntoView {
    view! { <ul class="games">{Variant::ALL.into_iter().zip(PICTURES).map(card).collect_view()}</ul> }
}
