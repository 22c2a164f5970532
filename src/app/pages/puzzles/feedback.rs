//! What is said of a puzzle and of the solver's moves.

use leptos::prelude::*;
use puzzles::{Goal, Theme};

use super::solver::Solver;
use crate::{
    app::{
        board::Controls,
        phrases,
        words::{self, keys},
    },
    play::{
        attempt::{Attempt, Phase},
        training::Collection,
    },
};

/// The keys of a theme's name and of its hint.
fn theme_keys(theme: Theme) -> [&'static str; 2] {
    match theme {
        Theme::Mill => [keys::theme_mill, keys::idea_mill],
        Theme::DoubleThreat => [keys::theme_double_threat, keys::idea_double_threat],
        Theme::Defence => [keys::theme_defence, keys::idea_defence],
        Theme::RightCapture => [keys::theme_right_capture, keys::idea_right_capture],
        Theme::RunningMill => [keys::theme_running_mill, keys::idea_running_mill],
        Theme::Blockade => [keys::theme_blockade, keys::idea_blockade],
        Theme::Flying => [keys::stage_flying, keys::idea_flying],
        Theme::BarredMill => [keys::rule_barred, keys::idea_barred_mill],
    }
}

pub fn collection_name(collection: Collection) -> String {
    match collection {
        Collection::Mixed => t!(all_themes),
        Collection::Of(theme) => words::text(theme_keys(theme)[0], None, &[]),
        Collection::Missed => t!(missed_puzzles),
        Collection::Drills => t!(endgame_drills),
    }
}

fn task(attempt: &Attempt, is_drill: bool) -> String {
    let position = attempt.puzzle.position;
    let variant = position.variant();
    let moves = attempt.task().moves;
    let goal = match (attempt.task().goal, is_drill) {
        (Goal::Hold, true) => t!(task_hold_drill, moves = moves),
        (_, true) => t!(task_win_drill),
        (Goal::Win, _) => t!(task_win, moves = moves),
        (Goal::Take, _) => t!(variant; task_take, moves = moves),
        (Goal::Hold, _) => t!(task_hold),
    };
    if attempt.has_begun() {
        return t!(right_so_far, task = goal);
    }
    t!(lesson_task, side = phrases::side(variant, position.mover()), task = goal)
}

fn headline(attempt: &Attempt, is_drill: bool) -> String {
    let variant = attempt.game.variant();
    match attempt.phase {
        Phase::Trying => task(attempt, is_drill),
        Phase::Judging(_) => t!(checking),
        Phase::Replying => t!(right_so_far, task = ""),
        Phase::Refuted(turn) => {
            let turn = variant.board().move_text(turn);
            match (attempt.task().goal, is_drill) {
                (Goal::Hold, _) => t!(wrong_hold, turn = turn),
                (_, true) => t!(wrong_win_drill, turn = turn),
                (Goal::Win, _) => t!(wrong_win, turn = turn),
                (Goal::Take, _) => t!(wrong_take, turn = turn),
            }
        }
        Phase::Revealed => t!(the_solution),
        Phase::Solved => t!(puzzle_solved),
    }
}

fn detail(solver: Solver, attempt: &Attempt, controls: Controls) -> String {
    let variant = attempt.game.variant();
    if let Some(advice) = controls.advice() {
        return advice;
    }
    match (attempt.phase, solver.hints.get()) {
        (Phase::Trying, 1) => words::text(theme_keys(attempt.puzzle.theme)[1], None, &[]),
        (Phase::Trying, 2..) => {
            t!(look_here, point = solver.marked_point().map_or("", |mark| variant.board().name(mark.to())))
        }
        _ => attempt.game.moves_text(),
    }
}

#[component]
pub fn Feedback(solver: Solver, controls: Controls, #[prop(into)] absence: Signal<String>) -> impl IntoView {
    let class = move || match solver.phase.get() {
        Some(Phase::Refuted(_)) => "verdict wrong",
        Some(Phase::Solved) => "verdict solved",
        _ => "verdict",
    };
    let headline = move || {
        solver.attempt.read().as_ref().map_or_else(|| absence.get(), |it| headline(it, solver.is_drill))
    };
    let detail =
        move || solver.attempt.read().as_ref().map(|it| detail(solver, it, controls)).unwrap_or_default();
    view! {
        <div class=class role="status">
            <strong>{Signal::derive(headline)}</strong>
            <p>{Signal::derive(detail)}</p>
        </div>
    }
}
