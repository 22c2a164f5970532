use leptos::prelude::*;
use rules::Variant;

use crate::{
    app::{
        online, phrases,
        ui::{Card, Page, Row, Rows},
    },
    wire::{Address, Leader, calls},
};

fn row((place, Leader { name, standing }): (usize, Leader)) -> Row {
    let (title, figure) =
        (t!(ranked, place = place + 1, name = name), standing.rating.unwrap_or_default().to_string());
    Row {
        to: Some(Address::Player(name).path()),
        title,
        detail: phrases::tally(&standing),
        figure,
        class: "",
    }
}

#[component]
pub fn Leaderboard() -> impl IntoView {
    let board = |variant: Variant| {
        let rows = RwSignal::new(None);
        online::call_or_tell(calls::leaderboard(variant), move |leaders| {
            rows.set(Some(leaders.into_iter().enumerate().map(row).collect::<Vec<_>>()))
        });
        view! {
            <Card title=t!(variant; game_name)>
                {move || rows.get().map(|rows| view! { <Rows rows empty=t!(no_rated_games) /> })}
            </Card>
        }
    };
    view! {
        <Page title=t!(leaderboard)>
            <div class="columns">{Variant::ALL.into_iter().filter(|variant| variant.rated).map(board).collect_view()}</div>
        </Page>
    }
}
