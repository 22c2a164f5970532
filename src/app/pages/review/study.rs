use std::time::Duration;

use leptos::prelude::*;
use rules::{Setup, Side, record::PLAYER_TAGS, tree::Transcript};

use super::{
    actions::Actions,
    asking,
    choices::{self, Choices},
    graph::Graph,
    notation::Notation,
    verdict::Verdict,
};
use crate::{
    app::{
        board::{Board, Controls},
        browser,
        phrases::Telling,
        table::MoveList,
        ui::{Header, set_title},
        zen_client::Zen,
    },
    play::study::Study,
};

/// How long a try that was no better stays on the board.
const FAILED_TRY_SHOWN_FOR: Duration = Duration::from_millis(2600);
const TURN_PLAYED_OUT_EVERY: Duration = Duration::from_millis(900);
const ADDRESS_RETRIED_AFTER: Duration = Duration::from_secs(2);

/// So that Back and a reload return to the same tree and the same move.
fn keep_in_address(study: RwSignal<Study>) {
    let state =
        Memo::new(move |_| study.with(|study| (study.revision, study.node(), study.is_awaiting_try())));
    let again = Trigger::new();
    Effect::new(move |was_first: Option<()>| {
        _ = state.get();
        again.track();
        if was_first.is_some() && !browser::replace_address(&study.read_untracked().link().path()) {
            browser::after(ADDRESS_RETRIED_AFTER, move || again.notify());
        }
    });
}

fn move_on_in_time(study: RwSignal<Study>) {
    let state =
        Memo::new(move |_| study.with(|study| (study.node(), study.is_playing_out(), study.try_is_good())));
    Effect::new(move || match state.get() {
        (_, true, _) => browser::after(TURN_PLAYED_OUT_EVERY, move || study.write().play_on()),
        (.., Some(false)) => browser::after(FAILED_TRY_SHOWN_FOR, move || study.write().withdraw_try()),
        _ => {}
    });
}

/// The game and its players, then its other tags.
fn summary(transcript: &Transcript, turns: usize) -> String {
    let variant = transcript.game.variant;
    let mut telling = Telling::by_colour(variant);
    for (side, tag) in Side::BOTH.into_iter().zip(PLAYER_TAGS) {
        if let Some(name) = transcript.tag(tag).filter(|name| !["", "?"].contains(name)) {
            name.clone_into(&mut telling.names[side]);
        }
    }
    let [first, second] = &telling.names.0;
    let mut parts = vec![t!(variant; game_name), t!(versus, first = first, second = second)];
    parts.extend(transcript.outcome.map(|outcome| telling.reason(outcome, turns)));
    let others = transcript.tags.iter().filter(|(tag, _)| !PLAYER_TAGS.contains(&tag.as_str()));
    parts.extend(others.map(|(tag, value)| [tag, ": ", value].concat()));
    parts.join(" · ")
}

#[component]
pub fn StudyPage(study: RwSignal<Study>, setup: RwSignal<Setup>) -> impl IntoView {
    let variant = study.read_untracked().tree().start().variant();
    expect_context::<Zen>().prepare(variant);
    set_title(&t!(review));
    choices::remember_whether_shown(study);
    asking::ask_zen(study);
    asking::ask_solution(study);
    keep_in_address(study);
    move_on_in_time(study);

    let game =
        Memo::new(move |_| study.with(|study| study.tree().game_at(study.line()[study.line().len() - 1])));
    let shown = Memo::new(move |_| study.read().shown());
    let looking_back =
        Signal::derive(move || Some(study.read().ply()).filter(|&ply| ply < game.read().ply()));
    let look = Callback::new(move |ply| study.write().show_turn(ply));
    let enabled = Signal::derive(move || {
        shown.read().outcome().is_none()
            && study.with(|study| study.retried_move().is_none() || study.is_awaiting_try())
    });
    let controls = Controls::free(shown.into(), enabled, Callback::new(move |turn| study.write().play(turn)));
    let better = Signal::derive(move || {
        let study = study.read();
        let is_quiet = study.retried_move().is_some() || study.is_playing_out() || study.shows_values;
        Some(study.judgement(study.node()).filter(|_| !is_quiet)?.fault()?.better)
    });
    let glyphs = Memo::new(move |_| {
        let study = study.read();
        study.line()[1..].iter().map(|&node| Some(study.judgement(node)?.fault()?.grade.glyph())).collect()
    });
    let badges = Signal::derive(move || choices::badges(&study.read(), controls.step.get()));
    let revision = Memo::new(move |_| study.read().revision);
    let summary = move || {
        _ = revision.get();
        study.with_untracked(|study| summary(&study.tree().transcript(), study.main_line().len() - 1))
    };
    view! {
        <div class=format!("study {variant}")>
            <Header title=t!(review) />
            <main>
                <div class="pinned">
                    <Board game=shown label=t!(board_label) controls suggestion=better badges />
                </div>
                <div class="panel">
                    <MoveList game looking_back look glyphs=glyphs.into() />
                    <Verdict study controls />
                    <Choices study />
                    <Notation study revision />
                    <Graph study />
                    <p class="aside summary">{summary}</p>
                    <Actions study setup />
                </div>
            </main>
        </div>
    }
}
