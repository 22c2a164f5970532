use std::time::Duration;

use leptos::prelude::*;
use rules::Setup;

use super::{actions::Actions, analysis::Analysis, graph::Graph, verdict::Verdict};
use crate::{
    app::{
        board::{Board, Controls},
        browser,
        phrases::Telling,
        table::MoveList,
        ui::{Header, set_title},
        zen_client::Zen,
    },
    play::link::GameLink,
};

/// How long a try that was no better stays on the board.
const FAILED_TRY_SHOWN_FOR: Duration = Duration::from_millis(2200);

/// So that Back and a reload return to the same move.
fn keep_in_address(link: GameLink, looking_back: RwSignal<Option<usize>>) {
    let keep = move |&at: &Option<usize>, _: Option<&_>, _: Option<()>| {
        browser::replace_address(&GameLink { at, is_retry: false, ..link.clone() }.path());
    };
    Effect::watch(move || looking_back.get(), keep, false);
}

#[component]
pub fn Study(link: GameLink, setup: RwSignal<Setup>) -> impl IntoView {
    let variant = link.game.variant();
    let has_moves = link.game.ply() > 0;
    let analysis = Analysis::start(link.game.clone(), link.side, link.at);
    let Analysis { game, shown, looking_back, faults, retrying, .. } = analysis;
    retrying.set(link.at.filter(|_| link.is_retry));
    expect_context::<Zen>().prepare(variant);
    set_title(&t!(review));
    keep_in_address(link.clone(), looking_back);

    let has_tried_again = move || retrying.read().is_some() && analysis.tried_moves() > 0;
    let enabled = Signal::derive(move || shown.read().outcome().is_none() && !has_tried_again());
    let controls = Controls::free(shown.into(), enabled, Callback::new(move |turn| analysis.try_move(turn)));
    let has_failed = Memo::new(move |_| has_tried_again() && analysis.last_fault().flatten().is_some());
    Effect::new(move || {
        if has_failed.get() {
            browser::after(FAILED_TRY_SHOWN_FOR, move || analysis.take_back_to(0));
        }
    });
    let better = Signal::derive(move || {
        analysis.last_fault().flatten().filter(|_| retrying.read().is_none()).map(|fault| fault.better)
    });
    let glyphs = Signal::derive(move || {
        faults.read().iter().map(|fault| fault.map(|fault| fault.grade.glyph())).collect()
    });

    let mut telling = Telling::by_colour(variant);
    for (told, name) in telling.names.0.iter_mut().zip(&link.names.0).filter(|(_, name)| !name.is_empty()) {
        told.clone_from(name);
    }
    let [first, second] = &telling.names.0;
    // A link made at this device's own table calls its player "You".
    telling.viewer = link.side.filter(|&side| link.names[side] == t!(you));
    let mut summary = vec![t!(variant; game_name), t!(versus, first = first, second = second)];
    summary.extend(link.outcome.map(|outcome| telling.reason(outcome, link.game.ply())));
    view! {
        <div class=format!("study {variant}")>
            <Header title=t!(review) />
            <main>
                <div class="pinned">
                    <Board game=shown label=t!(board_label) controls suggestion=better />
                </div>
                <div class="panel">
                    <MoveList game looking_back glyphs />
                    <Verdict analysis controls />
                    {has_moves.then(|| view! { <Graph analysis /> })}
                    <p class="aside">{summary.join(" · ")}</p>
                    <Actions analysis link setup />
                </div>
            </main>
        </div>
    }
}
