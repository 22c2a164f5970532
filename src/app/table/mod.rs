//! A game as players see it, here or online: the board, both seats, the message bar and the moves.

mod clock;
mod message;
mod move_list;
mod resign;
mod rules_summary;
mod seat;
mod sounds;
mod state;

use leptos::prelude::*;
use rules::{Move, Side};

use self::{message::Message, rules_summary::RulesSummary, seat::SeatPanel};
pub use self::{
    move_list::MoveList,
    resign::Resign,
    sounds::sound_moves,
    state::{Nameplate, TableState},
};
use super::{
    board::{self, Board, Controls},
    browser::sound::Speaker,
    ui::{Button, Header},
};

/// The buttons beside a result, or beside a look back, go when they are pressed. The focus must not go with them.
fn keep_focus_at_table(table: TableState) {
    let has_buttons =
        Memo::new(move |_| table.outcome.read().is_some() || table.looking_back.read().is_some());
    Effect::new(move |had_buttons: Option<bool>| {
        if had_buttons == Some(true) && !has_buttons.get() {
            request_animation_frame(board::take_lost_focus);
        }
        has_buttons.get()
    });
}

#[component]
pub fn Table(
    table: TableState,
    on_move: Callback<Move>,
    on_mill: Callback<Move>,
    #[prop(into)] toolbar: ViewFnOnce,
    /// What to offer beside the result.
    #[prop(into)]
    afterwards: ViewFn,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let TableState { game, looking_back, rules_open, .. } = table;
    let variant = game.read_untracked().variant();
    let shown = Memo::new(move |_| game.read().until(looking_back.get().unwrap_or(usize::MAX)));
    let enabled = Signal::derive(move || table.may_move.get() && looking_back.get().is_none());
    let controls = Controls::new(shown.into(), enabled, table.resumed, on_move, on_mill);
    let near = Signal::derive(move || table.viewer.get().unwrap_or(Side::First));
    let speaker: Speaker = expect_context();
    let sound_label = Signal::derive(move || if speaker.muted.get() { t!(unmute) } else { t!(mute) });
    let sound_icon = Signal::derive(move || if speaker.muted.get() { "muted" } else { "sound" });
    let look = Callback::new(move |ply| looking_back.set((ply < game.read_untracked().ply()).then_some(ply)));
    // Undo or a new game may take away the turn that was being looked at.
    Effect::new(move || {
        let turns = game.read().ply();
        looking_back.maybe_update(|shown| shown.take_if(|ply| *ply >= turns).is_some());
    });
    keep_focus_at_table(table);
    sound_moves(game, controls);
    sounds::sound_ending(table);
    view! {
        <div
            class=format!("table {variant}")
            class:unsent=move || table.is_unsent.get() && looking_back.read().is_none()
        >
            <Header title=t!(variant; game_name)>
                <Button label=t!(rules) icon="book" class="icon-only" press=move || rules_open.set(true) />
                <Button label=sound_label icon=sound_icon class="icon-only" press=move || speaker.toggle() />
            </Header>
            <main>
                <div class="toolbar">{toolbar.run()}</div>
                <SeatPanel table controls side=Signal::derive(move || !near.get()) class="far" />
                <div class="board-frame">
                    <Board game=shown label=t!(board_label) controls suggestion=table.hint />
                </div>
                <SeatPanel table controls side=near class="near" />
                <Message table controls afterwards />
                {children.map(|children| children())}
                <MoveList game looking_back=looking_back.into() look glyphs=Signal::stored(Vec::new()) />
            </main>
            <RulesSummary variant open=rules_open />
        </div>
    }
}
