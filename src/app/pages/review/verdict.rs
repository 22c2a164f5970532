//! What Zen says of the move and the position on the board, and the mistakes to try again.

use leptos::prelude::*;
use rules::{Side, Variant};
use zen::Line;

use super::analysis::Analysis;
use crate::{
    app::{
        board::Controls,
        phrases::{self, Telling},
        ui::Button,
    },
    play::review::{Cause, Fault, Grade},
};

fn percent(chances: f32) -> u32 {
    (chances * 100.0).round() as u32
}

fn criticism(variant: Variant, played: &str, Fault { grade, cause, .. }: Fault) -> String {
    let grade = match grade {
        Grade::Inaccuracy => t!(is_inaccuracy, turn = played),
        Grade::Mistake => t!(is_mistake, turn = played),
        Grade::Blunder => t!(is_blunder, turn = played),
    };
    let cause = cause.map(|cause| match cause {
        Cause::MissesMill => t!(variant; misses_mill),
        Cause::AllowsMill => t!(variant; allows_mill),
        Cause::AllowsDoubleThreat => t!(allows_double_threat),
        Cause::WalksIntoBlockade => t!(walks_into_blockade),
    });
    [grade, cause.unwrap_or_default()].join(" ")
}

fn of_move(analysis: Analysis) -> String {
    let shown = analysis.shown.read();
    let is_retrying = analysis.retrying.read().is_some();
    let variant = shown.variant();
    let board = shown.variant().board();
    let mistake = analysis
        .game
        .read()
        .moves()
        .get(analysis.ply())
        .copied()
        .filter(|_| is_retrying && analysis.tried_moves() == 0);
    if let Some(played) = mistake.map(|turn| board.move_text(turn)) {
        return t!(find_better, side = phrases::side(variant, shown.position().mover()), turn = played);
    }
    let Some(played) = shown.moves().last().map(|&turn| board.move_text(turn)) else {
        return t!(try_any_move);
    };
    match analysis.last_fault() {
        None => t!(is_thinking, name = zen::Level::Master.name()),
        Some(None) => t!(is_good, turn = played),
        Some(Some(fault)) if is_retrying => criticism(variant, &played, fault),
        Some(Some(fault)) => {
            [criticism(variant, &played, fault), t!(better_was, turn = board.move_text(fault.better))]
                .join(" ")
        }
    }
}

fn of_position(analysis: Analysis) -> Option<String> {
    let shown = analysis.shown.read();
    let variant = shown.variant();
    let mover = shown.position().mover();
    if let Some(outcome) = shown.outcome() {
        let telling = Telling::by_colour(variant);
        return Some([telling.verdict(outcome), telling.reason(outcome, shown.ply())].join(": "));
    }
    let finding = analysis.finding().filter(|_| analysis.retrying.read().is_none())?;
    let leader = if finding.chances >= 0.5 { mover } else { !mover };
    let side = phrases::side(variant, leader);
    let chances = percent(finding.chances_of(leader, shown.position()));
    Some(match (finding.is_certain, chances) {
        (true, 50) => t!(certain_draw),
        (true, _) => t!(certain_win, side = side),
        _ => {
            let share = |side| {
                let percent = if side == leader { chances.min(99) } else { 100 - chances.min(99) };
                t!(sides_chances, side = phrases::side(variant, side), percent = percent)
            };
            t!(chances_are, shares = Side::BOTH.map(share).join(" · "))
        }
    })
}

/// The moves that the player has tried, and the play that Zen expects from there.
fn sequel(analysis: Analysis) -> String {
    const TURNS_SHOWN: usize = 6;
    let shown = analysis.shown.read();
    let board = shown.variant().board();
    let tried = &shown.moves()[shown.ply().saturating_sub(analysis.tried_moves())..];
    let finding = analysis.finding().filter(|_| analysis.retrying.read().is_none());
    let expected: Vec<_> =
        finding.into_iter().flat_map(|finding| finding.main_line).take(TURNS_SHOWN).collect();
    let mut lines = Vec::new();
    lines.extend((!tried.is_empty()).then(|| t!(moves_tried, moves = board.moves_text(tried))));
    lines.extend((expected.len() > 1).then(|| t!(expected_line, moves = board.moves_text(&expected))));
    lines.join("\n")
}

#[component]
pub fn Verdict(analysis: Analysis, controls: Controls) -> impl IntoView {
    let Analysis { retrying, shown, .. } = analysis;
    let variant = shown.read_untracked().variant();
    let detail = move || controls.advice().or_else(|| of_position(analysis));
    let best = move || {
        let lines = analysis
            .finding()
            .filter(|_| retrying.read().is_none())
            .map(|finding| finding.lines)
            .unwrap_or_default();
        let mover: Side = shown.read().position().mover();
        let heading = (!lines.is_empty()).then(|| t!(best_moves, side = phrases::side(variant, mover)));
        let button = |Line { turn, score }| {
            let label = t!(
                scored_move,
                turn = variant.board().move_text(turn),
                percent = percent(zen::chances(score))
            );
            view! { <Button label press=move || analysis.try_move(turn) /> }
        };
        view! {
            <p class="aside">{heading}</p>
            <div class="links">{lines.into_iter().map(button).collect_view()}</div>
        }
    };
    view! {
        <div
            class="verdict"
            role="status"
            data-glyph=move || analysis.last_fault().flatten().map(|fault| fault.grade.glyph())
        >
            <strong>{move || of_move(analysis)}</strong>
            <p>{detail}</p>
        </div>
        <Retry analysis />
        <div class="best">{best}</div>
        <p class="aside sequel">{move || sequel(analysis)}</p>
    }
}

#[component]
fn Retry(analysis: Analysis) -> impl IntoView {
    let retrying = analysis.retrying;
    let next = move || analysis.mistake_from(retrying.get().map_or(0, |current| current + 1));
    let is_solved = move || analysis.tried_moves() > 0 && analysis.last_fault() == Some(None);
    let label = Signal::derive(move || match (retrying.get(), next()) {
        (None, _) => t!(try_again),
        (_, None) => t!(finish),
        _ if is_solved() => t!(next_mistake),
        _ => t!(skip),
    });
    let reveal = move || {
        analysis.take_back_to(0);
        let best = untrack(|| analysis.finding()).and_then(|finding| finding.lines.first().copied());
        best.into_iter().for_each(|line| analysis.try_move(line.turn));
    };
    view! {
        <div class="links">
            <Show when=move || retrying.read().is_some() || next().is_some()>
                <Button label class="primary" press=move || analysis.retry(untrack(next)) />
            </Show>
            <Show when=move || retrying.read().is_some() && !is_solved()>
                <Button label=t!(show_solution) press=reveal />
            </Show>
            <Show when={move || analysis.tried_moves() > 0}>
                <Button
                    label=t!(take_back)
                    icon="undo"
                    press=move || analysis.take_back_to(untrack(|| analysis.tried_moves()).saturating_sub(1))
                />
            </Show>
        </div>
    }
}
