use std::time::Duration;

use leptos::prelude::*;
use rules::{Side, clock::Clock};

use super::state::TableState;
use crate::app::{
    browser::{
        self,
        sound::{Sound, Speaker},
    },
    phrases,
};

const TICK: Duration = Duration::from_millis(200);
const LOW: Duration = Duration::from_secs(20);
const UNKNOWN: &str = "–:––";

/// A side's time for the game and, on its turn, for the move.
#[component]
pub fn ClockFace(table: TableState, side: Signal<Side>) -> impl IntoView {
    let now = RwSignal::new(browser::now());
    browser::every(TICK, move || now.set(browser::now()));
    let now = move || now.get().max(browser::now());
    let running = move || {
        table.clock.get().filter(|clock| clock.mover() == side.get() && table.outcome.read().is_none())
    };
    let left_for_turn = move || running().map(|clock| clock.left_for_turn(now()));
    // Only a result says that time has run out. Until there is one, some of it may still come back.
    let is_unknown = move || left_for_turn().is_some_and(|left| left.is_zero());
    let is_low = Memo::new(move |_| {
        left_for_turn().is_some_and(|left| left <= LOW) && !is_unknown() && !table.is_unsure.get()
    });
    let is_warned = Memo::new(move |_| is_low.get() && table.viewer.get() == Some(side.get()));
    let speaker: Speaker = expect_context();
    Effect::new(move || {
        if is_warned.get() {
            speaker.play(Sound::LowTime);
        }
    });

    let shown = move |time: Duration| {
        if is_unknown() { UNKNOWN.to_owned() } else { phrases::minutes_and_seconds(time) }
    };
    let allowance =
        |clock: Clock| if clock.is_first_move() { t!(allowance_first_move) } else { t!(allowance_move) };
    view! {
        <div class="clock" class:low=is_low class:unsure=table.is_unsure role="timer">
            <small>
                <span>{move || running().map(allowance)}</span>
                " "
                <b>{move || left_for_turn().map(shown)}</b>
            </small>
            <strong>
                {move || table.clock.get().map(|clock| shown(clock.remaining(side.get(), now())))}
            </strong>
        </div>
        <p class="visually-hidden" aria-live="assertive">
            {move || is_warned.get().then(|| t!(time_is_low))}
        </p>
    }
}
