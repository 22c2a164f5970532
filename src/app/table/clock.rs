use std::time::Duration;

use leptos::prelude::*;
use rules::Side;

use super::Sitting;
use crate::app::{
    browser::{
        self,
        sound::{Sound, Speaker},
    },
    reactive::effect,
};

const TICK: Duration = Duration::from_millis(200);
const LOW: Duration = Duration::from_secs(20);

fn minutes_and_seconds(time: Duration) -> String {
    let seconds = (time.as_millis() as u32).div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A side's time for the game and, on its turn, for the move.
#[component]
pub fn ClockFace(sitting: Sitting, side: Signal<Side>) -> impl IntoView {
    let tick = Trigger::new();
    browser::every(TICK, move || tick.notify());
    let clock = move || {
        tick.track();
        sitting.clock.get()
    };
    let on_turn =
        move || clock().filter(|clock| clock.mover() == side.get() && sitting.outcome.read().is_none());
    let is_low =
        Memo::new(move |_| on_turn().is_some_and(|clock| clock.left_for_turn(browser::now()) <= LOW));
    let is_warned = move || is_low.get() && sitting.viewer.get() == Some(side.get());
    let speaker = Speaker::get();
    effect(move || is_warned().then(|| speaker.play(Sound::LowTime)));

    let remaining =
        move || clock().map(|clock| minutes_and_seconds(clock.remaining(side.get(), browser::now())));
    let allowance = move || {
        on_turn()
            .map(|clock| if clock.is_first_move() { t!(allowance_first_move) } else { t!(allowance_move) })
    };
    let left_for_turn =
        move || on_turn().map(|clock| minutes_and_seconds(clock.left_for_turn(browser::now())));
    view! {
        <div class=move || if is_low.get() { "clock low" } else { "clock" } role="timer">
            <small>{allowance} " " <b>{left_for_turn}</b></small>
            <strong>{remaining}</strong>
        </div>
        <p class="visually-hidden" aria-live="assertive">{move || is_warned().then(|| t!(time_is_low))}</p>
    }
}
