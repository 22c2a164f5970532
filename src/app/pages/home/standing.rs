//! Today's puzzle, the player's place on the ladder, and their latest games.

use std::time::Duration;

use leptos::prelude::*;
use rules::Variant;
use zen::Level;

use crate::{
    app::{
        browser,
        online::Progress,
        pages::{games::FinishedGames, puzzles::daily_path},
        ui::{Card, Link, List, ListItem},
    },
    play::{
        daily::{self, DAYS},
        ladder::{PLACE, Rung},
    },
    wire::Address,
};

const RECENT_GAMES: usize = 3;
const DATE_CHECKED_EVERY: Duration = Duration::from_secs(20);

#[component]
pub fn TodaysPuzzle() -> impl IntoView {
    let progress: Progress = expect_context();
    let visible = browser::visibility();
    let tick = Trigger::new();
    browser::every(DATE_CHECKED_EVERY, move || tick.notify());
    let state = Memo::new(move |_| {
        tick.track();
        visible.track();
        let today = browser::today();
        progress.read(DAYS, |days| (today.number, today.is_solved(days), daily::streak(days, today)))
    });
    let items = Signal::derive(move || {
        let (day, is_solved, streak) = state.get();
        let mut details = vec![t!(daily::variant(day); game_name)];
        details.extend((streak > 0).then(|| t!(streak, days = streak)));
        vec![ListItem {
            to: Some(daily_path(day)),
            title: t!(todays_puzzle),
            detail: details.join(" · "),
            figure: if is_solved { t!(solved) } else { t!(solve) },
            class: "won",
        }]
    });
    view! {
        <div class="card today">
            <List items />
        </div>
    }
}

#[component]
pub fn Standing() -> impl IntoView {
    let progress: Progress = expect_context();
    let rung = move |variant: Variant| {
        let rung = progress.read(PLACE, |place| Rung::of(place, variant));
        let next = rung.or(zen::TRAINED.contains(&variant).then_some(Rung::FIRST))?.next;
        Some(ListItem {
            to: Some(Address::Ladder(variant).path()),
            title: t!(variant; game_name),
            detail: t!(next_opponent, name = next.name()),
            figure: t!(level_of, number = next.number(), levels = Level::ALL.len()),
            class: "",
        })
    };
    let items = Signal::derive(move || Variant::ALL.into_iter().filter_map(rung).collect());
    view! {
        <div class="columns">
            <Card title=t!(your_ladder)>
                <List items />
            </Card>
            <Card title=t!(recent_games)>
                <FinishedGames most=RECENT_GAMES />
                <Link to=Address::Games label=t!(all_games) class="button" />
            </Card>
        </div>
    }
}
