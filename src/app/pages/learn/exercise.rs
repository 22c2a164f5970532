use std::time::Duration;

use leptos::prelude::*;
use rules::Game;

use crate::{
    app::{
        board::{Board, Controls},
        browser, online,
        phrases::{self, Telling},
        ui::Button,
        words,
    },
    play::{
        input::Step,
        lesson::{LESSONS, Lesson, Progress},
    },
};

const WRONG_MOVE_SHOWN_FOR: Duration = Duration::from_millis(1400);
const MISSES_BEFORE_A_HINT: usize = 2;

/// A lesson's diagram, which becomes the page's one live board while `active` is its `place`.
#[component]
pub fn Exercise(lesson: Lesson, start: Game, place: usize, active: RwSignal<Option<usize>>) -> impl IntoView {
    let variant = start.variant();
    let mover = start.position().mover();
    let [title, text, task] = ["title", "text", "task"]
        .map(|part| words::text(&format!("{}_{part}", lesson.key), Some(variant), &[]));
    let has_task = !lesson.steps.is_empty();
    let id = lesson.key.clone();
    let game = RwSignal::new(start.clone());
    let progress = RwSignal::new(Progress::Trying(0));
    let is_active = Memo::new(move |_| active.get() == Some(place));
    let lesson = StoredValue::new(lesson);
    let misses = RwSignal::new(0);
    let on_move = Callback::new(move |turn| {
        if let Progress::Trying(step) = progress.get_untracked() {
            game.update(|game| progress.set(lesson.read_value().answer(game, step, turn)));
        }
    });
    let is_trying = Signal::derive(move || matches!(progress.get(), Progress::Trying(_)));
    let controls = Controls::free(game.into(), is_trying, on_move);
    Effect::new(move || {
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
    // A tap wakes a resting board by its click, and a drag by lifting a piece.
    Effect::new(move || {
        if controls.step.get() != Step::Idle {
            active.set(Some(place));
        }
    });
    let ending =
        move || game.with(|game| Some(Telling::by_colour(variant).reason(game.outcome()?, game.ply())));
    let status = move || match progress.get() {
        Progress::Solved => t!(lesson_solved, ending = ending().unwrap_or_default()),
        Progress::Wrong(_) => t!(lesson_wrong),
        Progress::Trying(_) => controls
            .advice()
            .unwrap_or_else(|| t!(lesson_task, side = phrases::side(variant, mover), task = task)),
    };
    let achieved: online::Progress = expect_context();
    Effect::new(move || {
        if progress.get() == Progress::Solved {
            achieved.keep(&[(lesson.read_value().fact_name(variant), browser::wall_time().0)]);
        }
    });
    let is_solved = move || achieved.read(LESSONS, |facts| lesson.read_value().is_solved(variant, facts));
    let class = move || match progress.get() {
        Progress::Solved => "task solved",
        Progress::Wrong(_) => "task problem",
        Progress::Trying(_) => "task",
    };
    let name = title.clone();
    let board = if has_task {
        let label = Signal::derive(move || if is_active.get() { t!(board_label) } else { name.clone() });
        let is_resting = Signal::derive(move || !is_active.get());
        view! {
            <div class="exhibit" class:diagram=is_resting on:click=move |_| active.set(Some(place))>
                <Board game label controls suggestion=hint is_resting />
            </div>
        }
        .into_any()
    } else {
        view! {
            <div class="exhibit diagram">
                <Board game label=name />
            </div>
        }
        .into_any()
    };
    let task = has_task.then(|| {
        let label = Signal::derive(move || if is_active.get() { t!(start_over) } else { t!(try_it) });
        view! {
            <p class=class role="status">
                {status}
            </p>
            <Button label press=begin />
        }
    });
    view! {
        <section class="card lesson" class:active=is_active id=id>
            <h3>{title} <small>{move || is_solved().then(|| t!(solved))}</small></h3>
            <p>{text}</p>
            {board}
            {task}
        </section>
    }
}
