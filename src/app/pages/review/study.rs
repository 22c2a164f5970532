use std::time::Duration;

use leptos::prelude::*;
use rules::{Setup, Side};

use super::{actions::Actions, analysis::Analysis, graph::Graph, verdict::Verdict};
use crate::{
    app::{
        board::{Board, Controls},
        browser, phrases,
        reactive::effect,
        table::MoveList,
        ui::Header,
        zen_client::Zen,
    },
    play::link::GameLink,
};

/// How long a try that was no better stays on the board.
const FAILED_TRY_SHOWN_FOR: Duration = Duration::from_millis(2200);

#[component]
pub fn Study(link: GameLink, setup: RwSignal<Setup>) -> impl IntoView {
    let (variant, has_moves) = (link.game.variant(), link.game.ply() > 0);
    let analysis = Analysis::start(link.game.clone(), link.side);
    let Analysis { game, shown, looking_back, faults, retrying, .. } = analysis;
    Zen::get().prepare(variant);
    browser::set_title(&t!(review));

    let has_tried_again = move || retrying.read().is_some() && analysis.tried_moves() > 0;
    let enabled = Signal::derive(move || shown.read().outcome().is_none() && !has_tried_again());
    let controls = Controls::free(shown.into(), enabled, Callback::new(move |turn| analysis.try_move(turn)));
    let has_failed = Memo::new(move |_| has_tried_again() && analysis.last_fault().flatten().is_some());
    effect(move || {
        has_failed.get().then(|| browser::after(FAILED_TRY_SHOWN_FOR, move || analysis.take_back_to(0)))
    });
    let better = Signal::derive(move || {
        analysis.last_fault().flatten().filter(|_| retrying.read().is_none()).map(|fault| fault.better)
    });
    let glyphs = Signal::derive(move || {
        faults.read().iter().map(|fault| fault.map(|fault| fault.grade.glyph())).collect()
    });

    let [first, second] = Side::BOTH.map(|side| {
        if link.names[side].is_empty() { phrases::side(variant, side) } else { link.names[side].clone() }
    });
    let mut summary = vec![t!(variant; game_name), t!(versus, first = first, second = second)];
    summary.extend(link.outcome.map(|outcome| phrases::why_it_ended(variant, outcome)));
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
