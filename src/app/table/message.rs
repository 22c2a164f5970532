//! The message bar: whose turn it is, what to do next, and how the game ended.

use leptos::prelude::*;
use rules::{BySide, Game, LineEffect, Outcome, Points, Reason, Stage};

use super::Sitting;
use crate::{
    app::{board::Controls, browser, phrases, ui::Button},
    play::{input::Step, link::GameLink, scene::Scene},
};

/// A limit of this many turns or fewer is shown.
const LIMIT_IS_NEAR: u8 = 20;

fn headline(sitting: Sitting, step: Option<Step>) -> String {
    let game = sitting.game.read();
    let (variant, mover) = (game.variant(), game.position().mover());
    let stage = phrases::stage(game.position().stage(mover));
    match (sitting.looking_back.get(), sitting.outcome.get()) {
        (Some(ply), _) => t!(looking_back, turn = ply, turns = game.ply()),
        (_, Some(outcome)) => phrases::verdict(variant, outcome, sitting.viewer.get()),
        _ if step.and_then(Step::closing).is_some() => t!(mill),
        _ if sitting.viewer.get() == Some(mover) => t!(your_turn, stage = stage),
        _ => t!(sides_turn, side = phrases::side(variant, mover), stage = stage),
    }
}

fn instruction(game: &Game, step: Step) -> String {
    let (variant, position, scene) = (game.variant(), game.position(), Scene::of(game, Some(step)));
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

fn ending(sitting: Sitting, outcome: Outcome) -> String {
    let variant = sitting.game.read().variant();
    let has_time_left =
        |side| sitting.clock.get().is_some_and(|clock| !clock.remaining(side, browser::now()).is_zero());
    match outcome {
        Outcome::Win(winner, Reason::Time) if has_time_left(!winner) => {
            t!(end_move_time, side = phrases::side(variant, !winner))
        }
        _ => phrases::why_it_ended(variant, outcome),
    }
}

fn detail(sitting: Sitting, controls: Controls) -> String {
    let game = controls.game.read();
    let variant = game.variant();
    if sitting.looking_back.read().is_some() {
        last_move(&game)
    } else if let Some((_, refusal)) = controls.refused.get() {
        phrases::refusal(variant, refusal)
    } else if let Some(outcome) = sitting.outcome.get() {
        [ending(sitting, outcome)].into_iter().chain(sitting.remark.get()).collect::<Vec<_>>().join(" ")
    } else if let Some(remark) = sitting.remark.get().filter(|_| controls.step.get() == Step::Idle) {
        remark
    } else if let Some(hint) = sitting.hint.get() {
        t!(hint_is, turn = phrases::spoken_move(variant, hint))
    } else if let Some(step) = controls.active_step() {
        instruction(&game, step)
    } else {
        t!(is_thinking, name = sitting.players.read()[game.position().mover()].name)
    }
}

fn last_move(game: &Game) -> String {
    let (variant, mover) = (game.variant(), !game.position().mover());
    let said = |&turn| {
        t!(side_played, side = phrases::side(variant, mover), turn = phrases::spoken_move(variant, turn))
    };
    game.moves().last().map(said).unwrap_or_default()
}

fn review_path(sitting: Sitting) -> String {
    let names = BySide(sitting.players.get().0.map(|player| player.name));
    GameLink { game: sitting.game.get(), outcome: sitting.outcome.get(), names, side: sitting.viewer.get() }
        .path()
}

#[component]
pub fn Message(sitting: Sitting, controls: Controls, afterwards: ViewFn) -> impl IntoView {
    let Sitting { game, outcome, looking_back, .. } = sitting;
    let turns_left = move || {
        let left = game
            .read()
            .position()
            .turns_left()
            .filter(|&left| left <= LIMIT_IS_NEAR && outcome.read().is_none())?;
        Some(if left == 1 { t!(one_turn_left) } else { t!(turns_left, turns = left) })
    };
    let class = move || match controls.active_step() {
        _ if controls.refused.read().is_some() => "message refusal",
        Some(Step::Capturing(_)) => "message mill",
        _ if sitting.remark.read().is_some() => "message remark",
        _ if outcome.read().is_some() => "message over",
        _ => "message",
    };
    let action = Memo::new(move |_| (looking_back.read().is_some(), outcome.read().is_some()));
    view! {
        <div class=class>
            <p class="visually-hidden" aria-live="polite">{move || last_move(&game.read())}</p>
            <div role="status">
                <strong>{move || headline(sitting, controls.active_step())}</strong>
                <em class="limit">{turns_left}</em>
                <p>{move || detail(sitting, controls)}</p>
            </div>
            <div class="actions">
                {move || match action.get() {
                    (true, _) => Some(view! { <Button label=t!(back_to_game) press=move || looking_back.set(None) /> }.into_any()),
                    (_, over) => over.then(|| view! { <a class="button" hidden=move || game.read().ply() == 0 href=move || review_path(sitting)>{t!(review)}</a> {afterwards.run()} }.into_any()),
                }}
            </div>
        </div>
    }
}
