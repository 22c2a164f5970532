//! What is said of the move and the position on the board, and the mistakes to try again.

use leptos::prelude::*;
use review::{Cause, Change, Explanation, Fault, Grade, Judgement, Known};
use rules::{Game, Side, Value, Variant};

use crate::{
    app::{
        board::Controls,
        phrases::{self, Telling, percent},
        ui::Offer,
        words::{self, keys},
    },
    play::study::Study,
};

fn limit_caveat(variant: Variant, known: &[Known]) -> Option<String> {
    let moves = variant.move_limit?.turns / 2;
    known.iter().any(|known| known.leaves_limit_aside).then(|| t!(limit_left_aside, moves = moves))
}

fn change(side: &str, change: Change) -> String {
    match change {
        Change::Chances { from, to } => t!(chances_fall, side = side, from = percent(from), to = percent(to)),
        Change::Value { from, .. } if from.value == Value::Draw => t!(draw_to_loss),
        Change::Value { to, .. } if to.value == Value::Draw => t!(win_to_draw),
        Change::Value { .. } => t!(win_to_loss),
    }
}

fn cause(variant: Variant, mover: Side, explanation: &Explanation) -> Option<String> {
    let (key, steps) = match explanation.cause? {
        Cause::Loses => (keys::cause_loses, 0),
        Cause::Blockade => (keys::cause_blockade, 0),
        Cause::LosesPiece => (keys::cause_loses_piece, 0),
        Cause::DoubleThreat => (keys::cause_double_threat, 0),
        Cause::RunningMill => (keys::cause_running_mill, 0),
        Cause::HemmedIn(steps) => (keys::cause_hemmed_in, steps),
        Cause::Draws => (keys::cause_draws, 0),
        Cause::MissesWin => (keys::cause_misses_win, 0),
        Cause::MissesBlockade => (keys::cause_misses_blockade, 0),
        Cause::MissesPiece => (keys::cause_misses_piece, 0),
        Cause::MissesSqueeze(steps) => (keys::cause_misses_squeeze, steps),
    };
    let [side, other] = [mover, !mover].map(|side| phrases::side(variant, side));
    let when = t!(in_moves, moves = explanation.moves());
    let ways = t!(ways_to_move, count = steps);
    Some(words::text(
        key,
        Some(variant),
        &[("side", &side), ("other", &other), ("when", &when), ("ways", &ways)],
    ))
}

fn grade(played: &str, fault: Fault) -> String {
    match fault.grade {
        Grade::Inaccuracy => t!(is_inaccuracy, turn = played),
        Grade::Mistake => t!(is_mistake, turn = played),
        Grade::Blunder => t!(is_blunder, turn = played),
    }
}

/// A headline, and the reasons for it.
fn of_move(study: &Study, shown: &Game) -> (String, String) {
    let variant = shown.variant();
    let text = |turn| variant.board().move_text(turn);
    let mover = !shown.position().mover();
    let side = phrases::side(variant, mover);
    let headline = match (
        study.retried_move(),
        shown.moves().last().copied().map(text),
        study.judgement(study.node()),
    ) {
        (Some(mistake), ..) if study.is_awaiting_try() => {
            t!(find_better, side = phrases::side(variant, !mover), turn = text(mistake))
        }
        (_, None, _) => t!(try_any_move),
        (.., None) => t!(is_thinking, name = zen::Level::Master.name()),
        (_, Some(played), Some(Judgement::Good)) => t!(is_good, turn = played),
        (_, Some(played), Some(Judgement::Hopeless)) => t!(is_hopeless, turn = played, side = side),
        (retried, Some(played), Some(Judgement::Fault(fault))) => {
            let explanation = study.explanation();
            let gives_away = |it: &&Explanation| retried.is_some() && it.line.first() == Some(&fault.better);
            let mut reasons = vec![change(&side, fault.change)];
            reasons.extend(explanation.filter(|it| !gives_away(it)).and_then(|it| cause(variant, mover, it)));
            reasons.extend(retried.is_none().then(|| t!(better_was, turn = text(fault.better))));
            return (grade(&played, fault), reasons.join(" "));
        }
    };
    (headline, String::new())
}

fn of_position(study: &Study, shown: &Game) -> Option<String> {
    let variant = shown.variant();
    let mover = shown.position().mover();
    if let Some(outcome) = shown.outcome() {
        let telling = Telling::by_colour(variant);
        return Some([telling.verdict(outcome), telling.reason(outcome, shown.ply())].join(": "));
    }
    let finding = study.disclosed()?;
    let Some(known) = finding.known else {
        let share = |side| {
            let movers = percent(finding.chances);
            t!(
                sides_chances,
                side = phrases::side(variant, side),
                percent = if side == mover { movers } else { 100 - movers }
            )
        };
        return Some(t!(chances_are, shares = Side::BOTH.map(share).join(" · ")));
    };
    let side = phrases::side(variant, if known.value == Value::Win { mover } else { !mover });
    Some(match known.moves {
        _ if known.value == Value::Draw => t!(certain_draw),
        _ if known.leaves_limit_aside => t!(solved_win, side = side),
        Some(moves) => t!(certain_win_in, side = side, moves = moves),
        None => t!(certain_win, side = side),
    })
}

/// For whatever the verdict and the values on the board say that does not count the move limit.
fn caveat(study: &Study, variant: Variant) -> Option<String> {
    let mut known = Vec::from_iter(study.disclosed().and_then(|finding| finding.known));
    if let Some(Fault { change: Change::Value { from, to }, .. }) =
        study.judgement(study.node()).and_then(Judgement::fault)
    {
        known.extend([from, to]);
    }
    known.extend(super::choices::listed(study).iter().filter_map(|choice| choice.known));
    limit_caveat(variant, &known)
}

#[component]
pub fn Verdict(study: RwSignal<Study>, controls: Controls) -> impl IntoView {
    let shown = controls.game;
    let said = Memo::new(move |_| {
        let (study, shown) = (study.read(), shown.read());
        let (headline, reasons) = of_move(&study, &shown);
        let position = controls.advice().or_else(|| of_position(&study, &shown));
        [headline, reasons, position.unwrap_or_default(), caveat(&study, shown.variant()).unwrap_or_default()]
    });
    let part = move |place: usize| move || said.read()[place].clone();
    let glyph = move || {
        study.with(|study| {
            Some(study.judgement(study.node())?.fault()?.grade.glyph()).filter(|_| !study.is_awaiting_try())
        })
    };
    view! {
        <div class="verdict" role="status" data-glyph=glyph>
            <strong>{part(0)}</strong>
            <p>{part(1)}</p>
            <p>{part(2)}</p>
            <p class="aside">{part(3)}</p>
        </div>
        <Retry study />
    }
}

#[component]
fn Retry(study: RwSignal<Study>) -> impl IntoView {
    let next = Memo::new(move |_| study.read().next_mistake());
    let is_retrying = move || study.read().retried_move().is_some();
    let is_solved = move || study.read().try_is_good() == Some(true);
    let label = Signal::derive(move || match next.get() {
        _ if !is_retrying() => t!(try_again),
        None => t!(finish),
        _ if is_solved() => t!(next_mistake),
        _ => t!(skip),
    });
    let retry = move || {
        let mistake = next.get_untracked();
        study.write().retry(mistake);
    };
    let show = move || {
        let mut study = study.write();
        if study.retried_move().is_some() {
            study.reveal_better_move();
        } else if let Some((before, explanation)) =
            study.tree().parent(study.node()).zip(study.explanation().cloned())
        {
            study.play_out(before, &explanation.line);
        }
    };
    let can_show = move || if is_retrying() { !is_solved() } else { study.read().explanation().is_some() };
    view! {
        <div class="links">
            <Offer
                when=Signal::derive(move || is_retrying() || next.read().is_some())
                label
                class="primary"
                press=retry
            />
            <Offer when=Signal::derive(can_show) label=t!(show_solution) press=show />
            <Offer
                when=Signal::derive(move || !is_retrying() && !study.read().lists_main_line())
                label=t!(back_to_game)
                press=move || study.write().back_to_game()
            />
        </div>
    }
}
