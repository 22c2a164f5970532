use leptos::prelude::*;
use rules::Outcome;

use crate::{
    app::{
        browser, online, phrases,
        ui::{Button, Card, Row, Rows},
    },
    wire::{Address, HistoryEntry, HistoryPlace, Person, calls},
};

fn row(entry: HistoryEntry) -> Row {
    let (class, result) = match entry.outcome {
        Outcome::Win(winner, _) if winner == entry.side => ("won", t!(result_won)),
        Outcome::Win(..) => ("lost", t!(result_lost)),
        Outcome::Draw(_) => ("", t!(draw)),
        Outcome::Abandoned => ("", t!(result_abandoned)),
    };
    let mut details = vec![t!(entry.variant; game_short_name)];
    details.extend(entry.minutes.map(phrases::minutes));
    details.extend(matches!(entry.opponent, Person::Zen(_)).then(|| t!(computer)));
    details
        .extend((entry.outcome != Outcome::Abandoned).then(|| phrases::rated(entry.rating_change.is_some())));
    details.push(browser::date(entry.place.ended_at));
    let figure =
        entry.rating_change.map_or(result.clone(), |change| format!("{result} {}", phrases::signed(change)));
    Row {
        to: Some(Address::Game(entry.place.game).path()),
        title: phrases::person(&entry.opponent),
        detail: details.join(" · "),
        figure,
        class,
    }
}

#[component]
pub fn History(name: String) -> impl IntoView {
    let (rows, older) = (RwSignal::new(None::<Vec<Row>>), RwSignal::new(None));
    let load = Callback::new(move |before: Option<HistoryPlace>| {
        online::call_or_tell(calls::history(name.clone(), before), move |page| {
            // A second click while the first is under way brings the same page again.
            if older.try_get_untracked() == Some(before) {
                older.set(page.older);
                rows.update(|rows| rows.get_or_insert_default().extend(page.games.into_iter().map(row)));
            }
        });
    });
    load.run(None);
    view! {
        <Card title=t!(games)>
            {move || rows.get().map(|rows| view! { <Rows rows empty=t!(no_games) /> })}
            <Show when=move || older.read().is_some()>
                <Button label=t!(older_games) press=move || load.run(older.get_untracked()) />
            </Show>
        </Card>
    }
}
