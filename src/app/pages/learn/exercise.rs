use std::time::Duration;

use leptos::prelude::*;
use rules::Game;
use web_sys::{Element, MouseEvent};

use crate::{
    app::{
        board::{Board, Controls},
        browser, phrases,
        reactive::effect,
        ui::Button,
        words,
    },
    play::lesson::{Lesson, Progress},
};

const WRONG_MOVE_SHOWN_FOR: Duration = Duration::from_millis(1400);
const MISSES_BEFORE_A_HINT: usize = 2;

/// A lesson's diagram, which becomes the page's one live board while `active` is its `place`.
#[component]
pub fn Exercise(lesson: Lesson, start: Game, place: usize, active: RwSignal<Option<usize>>) -> impl IntoView {
    let (variant, mover) = (start.variant(), start.position().mover());
    let [title, text, task] = ["title", "text", "task"]
        .map(|part| words::text(&format!("{}_{part}", lesson.key), Some(variant), &[]));
    let (has_task, id) = (!lesson.steps.is_empty(), lesson.key.clone());
    let (game, progress) = (RwSignal::new(start.clone()), RwSignal::new(Progress::Trying(0)));
    let is_active = Memo::new(move |_| active.get() == Some(place));
    let (lesson, misses) = (StoredValue::new(lesson), RwSignal::new(0));
    let on_move = Callback::new(move |turn| {
        if let Progress::Trying(step) = progress.get_untracked() {
            game.update(|game| progress.set(lesson.read_value().answer(game, step, turn)));
        }
    });
    let is_trying = Signal::derive(move || matches!(progress.get(), Progress::Trying(_)));
    let controls = Controls::free(game.into(), is_trying, on_move);
    effect(move || {
        let Progress::Wrong(step) = progress.get() else { return };
        browser::after(WRONG_MOVE_SHOWN_FOR, move || {
            game.update(|game| *game = game.until(game.ply() - 1));
            *misses.write() += 1;
            progress.set(Progress::Trying(step));
        });
    });
    let hint = Signal::derive(move || {
        let Progress::Trying(step) = progress.get() else { return None };
        let mut moves =
            (misses.get() >= MISSES_BEFORE_A_HINT).then(|| game.read().legal_moves())?.into_iter();
        moves.find(|&turn| lesson.read_value().accepts(step, variant, turn))
    });
    let begin = move || {
        game.set(start.clone());
        progress.set(Progress::Trying(0));
        misses.set(0);
        active.set(Some(place));
    };
    // Only the live board holds the screen still for drags, so a diagram's first tap is passed on to it.
    let begin_by_tap = move |event: MouseEvent| {
        let name =
            event_target::<Element>(&event).closest("[data-name]").ok()??.get_attribute("data-name")?;
        has_task.then(|| active.set(Some(place)))?;
        variant.board().point(&name).map(|point| controls.tap(point))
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
        (Progress::Wrong(_), ..) => t!(lesson_wrong),
        (_, Some((_, refusal)), _) => phrases::refusal(variant, refusal),
        (_, _, Some(_)) => [t!(mill), t!(variant; do_capture)].join(" "),
        _ => t!(lesson_task, side = phrases::side(variant, mover), task = task),
    };
    let class = move || match progress.get() {
        Progress::Solved => "task solved",
        Progress::Wrong(_) => "task problem",
        Progress::Trying(_) => "task",
    };
    let label = title.clone();
    view! {
        <section class=move || if is_active.get() { "card lesson active" } else { "card lesson" } id=id>
            <h3>{title}</h3>
            <p>{text}</p>
            {move || match is_active.get() {
                true => view! { <Board game label=t!(board_label) controls suggestion=hint /> }.into_any(),
                false => view! { <div class="diagram" on:click=move |event| _ = begin_by_tap(event)><Board game label=label.clone() /></div> }.into_any(),
            }}
            {has_task.then(|| view! {
                <p class=class role="status">{status}</p>
                <Button label=Signal::derive(move || if is_active.get() { t!(start_over) } else { t!(try_it) }) press=begin />
            })}
        </section>
    }
}
