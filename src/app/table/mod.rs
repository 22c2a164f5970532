//! A game as players see it, here or online: the board, both seats, the message bar and the moves.

mod clock;
mod message;
mod move_list;
mod resign;
mod rules_summary;
mod seat;
mod sounds;

use leptos::prelude::*;
use rules::{BySide, Game, Move, Outcome, Side, clock::Clock};

use self::{message::Message, rules_summary::RulesSummary, seat::Seat};
pub use self::{move_list::MoveList, resign::Resign, seat::Player};
use super::{
    board::{Board, Controls},
    browser::sound::Speaker,
    ui::{Button, Header},
};
use crate::play::input::Step;

/// What the table shows. Its owner keeps the game and decides what a move does.
#[derive(Clone, Copy)]
pub struct Sitting {
    pub game: Memo<Game>,
    pub outcome: Memo<Option<Outcome>>,
    /// In the page's own time.
    pub clock: Memo<Option<Clock>>,
    pub players: Memo<BySide<Player>>,
    /// The side that the person at this screen plays, if it is exactly one.
    pub viewer: Memo<Option<Side>>,
    pub may_move: Signal<bool>,
    /// A half-made move to carry on with.
    pub resumed: Signal<Step>,
    pub hint: Signal<Option<Move>>,
    /// News for the message bar, in place of its usual advice.
    pub remark: Signal<Option<String>>,
    /// The earlier turn that the player is looking back at.
    pub looking_back: RwSignal<Option<usize>>,
    pub rules_open: RwSignal<bool>,
}

#[component]
pub fn Table(
    sitting: Sitting,
    on_move: Callback<Move>,
    on_mill: Callback<Move>,
    #[prop(into)] toolbar: ViewFnOnce,
    /// What to offer beside the result.
    #[prop(into)]
    afterwards: ViewFn,
) -> impl IntoView {
    let Sitting { game, looking_back, rules_open, .. } = sitting;
    let variant = game.read_untracked().variant();
    let shown = Memo::new(move |_| game.read().until(looking_back.get().unwrap_or(usize::MAX)));
    let enabled = Signal::derive(move || sitting.may_move.get() && looking_back.get().is_none());
    let controls = Controls::new(shown.into(), enabled, sitting.resumed, on_move, on_mill);
    let near = Signal::derive(move || sitting.viewer.get().unwrap_or(Side::First));
    let speaker = Speaker::get();
    sounds::accompany(sitting, controls);
    view! {
        <div class=format!("table {variant}")>
            <Header title=t!(variant; game_name)>
                <Button label=t!(rules) icon="book" class="icon-only" press=move || rules_open.set(true) />
                <Button
                    label=Signal::derive(move || if speaker.muted.get() { t!(unmute) } else { t!(mute) })
                    icon=Signal::derive(move || if speaker.muted.get() { "muted" } else { "sound" })
                    class="icon-only"
                    press=move || speaker.toggle()
                />
            </Header>
            <main>
                <div class="toolbar">{toolbar.run()}</div>
                <Seat sitting controls side=Signal::derive(move || !near.get()) class="far" />
                <div class="board-frame">
                    <Board game=shown label=t!(board_label) controls suggestion=sitting.hint />
                </div>
                <Seat sitting controls side=near class="near" />
                <Message sitting controls afterwards />
                <MoveList game looking_back glyphs=Signal::stored(Vec::new()) />
            </main>
            <RulesSummary variant open=rules_open />
        </div>
    }
}
