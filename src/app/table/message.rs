//! The message bar: whose turn it is, what to do next, and how the game ended.

use leptos::prelude::*;
use rules::{Game, LineEffect, Outcome, Points, Reason, Stage};

use super::state::{Mood, TableState};
use crate::{
    app::{
        board::Controls,
        browser,
        phrases::{self, Telling},
        ui::Button,
        words::keys,
    },
    play::{input::Step, scene::Scene},
};

/// A limit of this many turns or fewer is shown.
const LIMIT_IS_NEAR: u8 = 20;

fn telling(table: TableState) -> Telling {
    Telling { variant: table.game.read().variant(), names: table.names(), viewer: table.viewer.get() }
}

fn missed_first_move(table: TableState) -> bool {
    table.clock.get().is_some_and(|clock| clock.outcome(browser::now()) == Some(Outcome::Abandoned))
}

fn headline(table: TableState, step: Option<Step>) -> String {
    let game = table.game.read();
    let variant = game.variant();
    let mover = game.position().mover();
    let stage = phrases::stage(game.position().stage(mover));
    match (table.looking_back.get(), table.outcome.get()) {
        (Some(ply), _) => t!(looking_back, turn = ply, turns = game.ply()),
        (_, Some(Outcome::Abandoned)) if !missed_first_move(table) => t!(aborted),
        (_, Some(outcome)) => telling(table).verdict(outcome),
        _ if table.is_unsent.get() => t!(move_not_sent),
        _ if step.and_then(Step::closing).is_some() => t!(mill),
        _ if table.viewer.get() == Some(mover) => t!(your_turn, stage = stage),
        _ => t!(sides_turn, side = phrases::side(variant, mover), stage = stage),
    }
}

fn instruction(game: &Game, step: Step) -> String {
    let variant = game.variant();
    let position = game.position();
    let scene = Scene::of(game, Some(step));
    let names = |points: Points| {
        points.into_iter().map(|point| variant.board().name(point)).collect::<Vec<_>>().join(", ")
    };
    match (step, position.stage(position.mover())) {
        (Step::Capturing(_), _) => t!(variant; do_capture),
        _ if !scene.drawing.is_empty() => t!(would_draw, points = names(scene.drawing)),
        _ if !scene.repeating.is_empty() => t!(would_repeat, points = names(scene.repeating)),
        _ if !scene.barred.is_empty() => t!(would_be_barred, points = names(scene.barred)),
        (Step::Holding(_), _) => t!(variant; do_choose_destination),
        (_, Stage::Placing) if variant.line == LineEffect::Wins => t!(do_place_to_win),
        (_, Stage::Placing) => t!(variant; do_place),
        (_, Stage::Sliding) => t!(variant; do_slide),
        (_, Stage::Flying) => t!(variant; do_fly),
    }
}

fn ending(table: TableState, outcome: Outcome) -> String {
    let has_time_left =
        |side| table.clock.get().is_some_and(|clock| !clock.remaining(side, browser::now()).is_zero());
    match outcome {
        Outcome::Win(winner, Reason::Time) if has_time_left(!winner) => {
            telling(table).of(!winner, keys::end_move_time)
        }
        Outcome::Abandoned if missed_first_move(table) => t!(end_abandoned),
        _ => telling(table).reason(outcome, table.game.read().ply()),
    }
}

/// A piece that vanishes must be explained to the player who lost it.
fn opponents_mill(table: TableState) -> Option<String> {
    let game = table.game.read();
    let taken = game.moves().last()?.capture()?;
    let taker = !game.position().mover();
    let point = game.variant().board().name(taken);
    (table.viewer.get() == Some(!taker)).then(|| t!(made_mill, name = table.names()[taker], point = point))
}

fn detail(table: TableState, controls: Controls) -> String {
    let game = controls.game.read();
    let variant = game.variant();
    let is_idle = controls.step.get() == Step::Idle;
    if table.looking_back.read().is_some() {
        last_move(&game)
    } else if let Some((_, refusal)) = controls.refused.get() {
        phrases::refusal(variant, refusal)
    } else if let Some(outcome) = table.outcome.get() {
        [ending(table, outcome)].into_iter().chain(table.remark.get()).collect::<Vec<_>>().join(" ")
    } else if table.is_unsent.get() {
        t!(still_sending)
    } else if let Some(remark) = table.remark.get().filter(|_| is_idle) {
        remark
    } else if let Some(hint) = table.hint.get() {
        t!(hint_is, turn = phrases::spoken_move(variant, hint))
    } else if let Some(news) = opponents_mill(table).filter(|_| is_idle) {
        news
    } else if let Some(step) = controls.active_step() {
        instruction(&game, step)
    } else {
        t!(is_thinking, name = table.names()[game.position().mover()])
    }
}

fn last_move(game: &Game) -> String {
    let variant = game.variant();
    let mover = !game.position().mover();
    let said = |&turn| {
        t!(side_played, side = phrases::side(variant, mover), turn = phrases::spoken_move(variant, turn))
    };
    game.moves().last().map(said).unwrap_or_default()
}

#[component]
pub fn Message(table: TableState, controls: Controls, afterwards: ViewFn) -> impl IntoView {
    let TableState { game, outcome, looking_back, .. } = table;
    let turns_left = move || {
        let left = game
            .read()
            .position()
            .turns_left()
            .filter(|&left| left <= LIMIT_IS_NEAR && outcome.read().is_none())?;
        Some(t!(turns_left, turns = left))
    };
    let class = move || match controls.active_step() {
        _ if controls.refused.read().is_some() => "message refusal",
        Some(Step::Capturing(_)) => "message mill",
        _ => match table.mood() {
            Some(Mood::Won) => "message over won",
            Some(Mood::Drawn) => "message over drawn",
            Some(Mood::Lost) => "message over lost",
            None if table.remark.read().is_some() || table.is_unsent.get() => "message remark",
            None => "message",
        },
    };
    let is_looking_back = Memo::new(move |_| looking_back.read().is_some());
    let is_over = Memo::new(move |_| outcome.read().is_some());
    let actions = move || {
        if is_looking_back.get() {
            return Some(
                view! { <Button label=t!(back_to_game) press=move || looking_back.set(None) /> }.into_any(),
            );
        }
        let has_no_moves = move || game.read().ply() == 0;
        let review = view! {
            <a class="button" hidden=has_no_moves href=move || table.link().path()>
                {t!(review)}
            </a>
        };
        is_over.get().then(|| (review, afterwards.run()).into_any())
    };
    view! {
        <div class=class>
            <p class="visually-hidden" aria-live="polite">
                {move || last_move(&game.read())}
            </p>
            <div role="status">
                <strong>{move || headline(table, controls.active_step())}</strong>
                <em class="limit">{turns_left}</em>
                <p aria-live=move || {
                    table.remark_counts_down.get().then_some("off")
                }>{move || detail(table, controls)}</p>
            </div>
            <div class="actions">{actions}</div>
        </div>
    }
}
