use leptos::prelude::*;
use rules::Game;

use crate::{
    app::{
        board::{Board, Controls},
        phrases,
        ui::Button,
        words,
    },
    play::lesson::{Lesson, Progress},
};

/// A lesson's diagram, which becomes the page's one live board while `active` is its `place`.
#[component]
pub fn Exercise(lesson: Lesson, start: Game, place: usize, active: RwSignal<Option<usize>>) -> impl IntoView {
    let (variant, mover) = (start.variant(), start.position().turn());
    let [title, text, task] = ["title", "text", "task"]
        .map(|part| words::text(&format!("{}_{part}", lesson.key), Some(variant), &[]));
    let (has_task, id) = (!lesson.steps.is_empty(), lesson.key.clone());
    let (game, progress) = (RwSignal::new(start.clone()), RwSignal::new(Progress::Trying(0)));
    let is_active = Memo::new(move |_| active.get() == Some(place));
    let on_move = Callback::new(move |turn| {
        if let Progress::Trying(step) = progress.get_untracked() {
            game.update(|game| progress.set(lesson.answer(game, step, turn)));
        }
    });
    let controls = Controls::free(
        game.into(),
        Signal::derive(move || is_active.get() && matches!(progress.get(), Progress::Trying(_))),
        on_move,
    );
    let begin = move || {
        game.set(start.clone());
        progress.set(Progress::Trying(0));
        active.set(Some(place));
    };
    let status = move || match (progress.get(), controls.refused.get(), controls.step.get().closing()) {
        (Progress::Solved, ..) => t!(
            lesson_solved,
            ending = game
                .read()
                .outcome()
                .map(|outcome| phrases::why_it_ended(variant, outcome))
                .unwrap_or_default()
        ),
        (Progress::Wrong, ..) => t!(lesson_wrong),
        (_, Some((_, refusal)), _) => phrases::refusal(variant, refusal),
        (_, _, Some(_)) => [t!(mill), t!(variant; do_capture)].join(" "),
        _ => t!(lesson_task, side = phrases::side(variant, mover), task = task),
    };
    let class = move || match progress.get() {
        Progress::Solved => "task solved",
        Progress::Wrong => "task problem",
        Progress::Trying(_) => "task",
    };
    let label = title.clone();
    view! {
        <section class=move || if is_active.get() { "card lesson active" } else { "card lesson" } id=id>
            <h3>{title}</h3>
            <p>{text}</p>
            {move || match is_active.get() {
                true => view! { <Board game label=t!(board_label) controls /> }.into_any(),
                false => view! { <Board game label=label.clone() /> }.into_any(),
            }}
            {has_task.then(|| view! {
                <p class=class role="status">{status}</p>
                <Button label=Signal::derive(move || if is_active.get() { t!(start_over) } else { t!(try_it) }) press=begin />
            })}
        </section>
    }
}
