use leptos::prelude::*;
use zen::Level;

use super::{new_game::opponent_name, session::Session, zen_turns::Hints};
use crate::{
    app::{
        phrases,
        table::{Resign, TableState},
        ui::{Button, Menu, Options},
    },
    play::local_game::{LocalGame, Mode, Opponent},
};

#[component]
pub fn Toolbar(session: Session, table: TableState, hints: Hints, choosing: RwSignal<bool>) -> impl IntoView {
    let local = session.local;
    let match_id =
        Memo::new(move |_| local.with(|local| (local.settings.mode == Mode::Match).then_some(local.id)));
    let over = Signal::derive(move || table.outcome.read().is_some());
    let has_begun = Signal::derive(move || local.read().has_begun());
    // Each match has its own button, so that its dialog never resigns the next one, of another tab.
    let tools = move || match match_id.get() {
        Some(_) => {
            view! { <Resign over has_begun resign=move || session.change_as_seen(LocalGame::resign) /> }
                .into_any()
        }
        None => view! { <PracticeTools session table hints /> }.into_any(),
    };
    view! {
        <Button label=t!(new_game) icon="plus" class="tool" press=move || choosing.set(true) />
        {tools}
    }
}

#[component]
fn PracticeTools(session: Session, table: TableState, hints: Hints) -> impl IntoView {
    let settings = move || session.local.read().settings;
    let undo = move || {
        table.looking_back.set(None);
        session.change_as_seen(LocalGame::undo);
    };
    let hint = move || {
        table.looking_back.set(None);
        session.change_as_seen(LocalGame::note_hint);
        hints.wanted.set(true);
    };
    let cannot_undo = Signal::derive(move || !session.local.read().can_undo());
    let cannot_hint = Signal::derive(move || !table.may_move.get() || hints.wanted.get());
    let choose_opponent =
        move |opponent| session.change(|local| local.change_settings(|it| it.opponent = opponent));
    let choose_level = move |level| session.change(|local| local.change_settings(|it| it.level = level));
    let opponents = Options::new(Opponent::BOTH, opponent_name, move || settings().opponent, choose_opponent);
    let levels =
        move || Options::new(Level::ALL, phrases::difficulty, move || settings().level, choose_level);
    view! {
        <Button label=t!(undo) icon="undo" class="tool" disabled=cannot_undo press=undo />
        <Button label=t!(hint) icon="hint" class="tool" disabled=cannot_hint press=hint />
        <Menu label=t!(opponent) options=opponents />
        <Show when=move || settings().opponent == Opponent::Computer>
            <Menu label=t!(difficulty) options=levels() />
        </Show>
    }
}
