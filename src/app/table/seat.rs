use leptos::prelude::*;
use rules::{LineEffect, Side};

use super::{Sitting, clock::ClockFace};
use crate::{
    app::{board::Controls, phrases},
    play::input::Step,
    wire::Address,
};

#[derive(Clone, Default, PartialEq)]
pub struct Player {
    pub name: String,
    /// What to say beside the name: that this is a computer, or a rating.
    pub note: String,
    pub is_away: bool,
    pub profile: Option<Address>,
}

#[component]
pub fn Seat(sitting: Sitting, controls: Controls, side: Signal<Side>, class: &'static str) -> impl IntoView {
    let variant = sitting.game.read_untracked().variant();
    let position = move || *controls.game.read().position();
    let to_move = move || sitting.outcome.read().is_none() && position().mover() == side.get();
    let counts = move || {
        let (side, position) = (side.get(), position());
        let position =
            controls.active_step().and_then(Step::closing).map_or(position, |step| position.after(step));
        let mut counts = vec![
            t!(count_on_board, count = position.pieces(side).len()),
            t!(count_in_hand, count = position.hand(side)),
        ];
        counts.extend(
            (variant.line == LineEffect::TakesOne).then(|| t!(count_won, count = position.won(side))),
        );
        counts.join(" · ")
    };
    let player = move || sitting.players.read()[side.get()].clone();
    view! {
        <section
            class=move || format!("seat {class} {}", if to_move() { "to-move" } else { "" })
            aria-label=move || phrases::side(variant, side.get())
        >
            <svg class=move || format!("token {}", side.get().name()) viewBox="-40 -40 80 80" aria-hidden="true">
                <use_ href=move || format!("#piece-{}", side.get().name()) />
            </svg>
            <div class="who">
                <p>
                    <a class="name" href=move || player().profile.map(|profile| profile.path())><bdi>{move || player().name}</bdi></a>
                    <em aria-live="polite">{move || player().is_away.then(|| t!(disconnected))}</em>
                    <small>{move || player().note}</small>
                </p>
                <p class="counts">{counts}</p>
            </div>
            <Show when=move || sitting.clock.read().is_some()>
                <ClockFace sitting side />
            </Show>
        </section>
    }
}
