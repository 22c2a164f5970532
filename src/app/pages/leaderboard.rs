use leptos::prelude::*;
use rules::Variant;

use crate::{
    app::{
        frame::Page,
        online::Server,
        phrases,
        ui::{Card, List, ListItem, loaded},
    },
    calls,
    wire::{Address, Leader},
};

/// Equal ratings share a place.
fn items(leaders: &[Leader]) -> Vec<ListItem> {
    let item = |Leader { name, standing }: &Leader| {
        let ahead = leaders.iter().filter(|other| other.standing.rating > standing.rating).count();
        ListItem {
            to: Some(Address::Player(name.clone()).path()),
            title: t!(ranked, place = ahead + 1, name = name),
            detail: phrases::tally(standing),
            figure: standing.rating.unwrap_or_default().to_string(),
            class: "",
        }
    };
    leaders.iter().map(item).collect()
}

#[component]
fn Leaders(variant: Variant) -> impl IntoView {
    let server: Server = expect_context();
    let leaders = LocalResource::new(move || server.call(calls::leaderboard(variant)));
    let list =
        |leaders: Vec<Leader>| view! { <List items=items(&leaders) empty=t!(no_rated_games) /> }.into_any();
    view! { <Card title=t!(variant; game_name)>{loaded(leaders, list)}</Card> }
}

#[component]
pub fn Leaderboard() -> impl IntoView {
    let rated = Variant::ALL.into_iter().filter(|variant| variant.rated);
    view! {
        <Page title=t!(leaderboard)>
            <div class="columns">{rated.map(|variant| view! { <Leaders variant /> }).collect_view()}</div>
        </Page>
    }
}
