//! `/games`: the finished games that this device keeps.

use leptos::prelude::*;
use rules::BySide;

use crate::{
    app::{
        browser::storage::Shelf,
        frame::Page,
        online::Identity,
        phrases::{self, Telling},
        ui::{Aside, Card, List, ListItem},
        words,
    },
    play::{
        finished::{self, Finished, KEPT},
        link::GameLink,
    },
};

fn item(Finished { game, outcome, against, played_at }: Finished, own_name: &str) -> ListItem {
    let mut details = vec![t!(game.variant; game_short_name), t!(turn_count, count = game.ply())];
    details.extend(played_at.map(words::date));
    let (title, figure, class, names) = match &against {
        None => (t!(two_players), Telling::by_colour(game.variant).verdict(outcome), "", BySide::default()),
        Some((side, opponent)) => {
            let opponent = phrases::person(opponent);
            let names =
                BySide::from_fn(|each| if each == *side { own_name.to_owned() } else { opponent.clone() });
            (opponent, phrases::result_for(*side, outcome), phrases::result_class(*side, outcome), names)
        }
    };
    let to = Some(GameLink::played(game, Some(outcome), names.0, against.map(|(side, _)| side)).path());
    ListItem { to, title, detail: details.join(" · "), figure, class }
}

#[component]
pub fn FinishedGames(most: usize) -> impl IntoView {
    let own_name = untrack(|| expect_context::<Identity>().own_name());
    let items =
        Vec::from_iter(finished::latest(&Shelf::Device, most).into_iter().map(|game| item(game, &own_name)));
    view! { <List items empty=t!(no_games) /> }
}

#[component]
pub fn GamesPage() -> impl IntoView {
    view! {
        <Page title=t!(your_games) class="narrow">
            <Aside text=t!(games_are_kept, most = KEPT) />
            <Card>
                <FinishedGames most=KEPT />
            </Card>
        </Page>
    }
}
