use leptos::prelude::*;
use rules::{LineEffect, Side};

use super::{clock::ClockFace, state::TableState};
use crate::{
    app::{board::Controls, phrases},
    play::input::Step,
};

#[component]
pub fn SeatPanel(
    table: TableState,
    controls: Controls,
    side: Signal<Side>,
    class: &'static str,
) -> impl IntoView {
    let variant = table.game.read_untracked().variant();
    let position = move || *controls.game.read().position();
    // Until the server has a move, it is still its player's turn.
    let mover = move || table.clock.get().map_or_else(|| position().mover(), |clock| clock.mover());
    let to_move = move || table.outcome.read().is_none() && mover() == side.get();
    let counts = move || {
        let side = side.get();
        let closing = controls.active_step().and_then(Step::closing);
        let position = closing.map_or(position(), |step| position().after(step));
        let mut counts = vec![
            t!(count_on_board, count = position.pieces(side).len()),
            t!(count_in_hand, count = position.hand(side)),
        ];
        counts.extend(
            (variant.line == LineEffect::TakesOne).then(|| t!(count_won, count = position.won(side))),
        );
        counts.join(" · ")
    };
    let plate = move || table.nameplates.read()[side.get()].clone();
    view! {
        <section
            class=move || format!("seat {class} {}", if to_move() { "to-move" } else { "" })
            aria-label=move || phrases::side(variant, side.get())
        >
            <svg
                class=move || format!("token {}", side.get().name())
                viewBox="-40 -40 80 80"
                aria-hidden="true"
            >
                <use_ href=move || format!("#piece-{}", side.get().name()) />
            </svg>
            <div class="who">
                <p>
                    <a class="name" href=move || plate().profile.map(|profile| profile.path())>
                        <bdi>{move || plate().name}</bdi>
                    </a>
                    <em aria-live="polite">{move || plate().is_away.then(|| t!(disconnected))}</em>
                    <small>{move || plate().note}</small>
                </p>
                <p class="counts">{counts}</p>
            </div>
            <Show when=move || table.clock.read().is_some()>
                <ClockFace table side />
            </Show>
        </section>
    }
}
