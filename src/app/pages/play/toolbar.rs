use leptos::prelude::*;
use zen::Level;

use super::{new_game::opponent_name, session::Session, zen_turns::Hints};
use crate::{
    app::{
        phrases,
        table::{Resign, Sitting},
        ui::{Button, Menu, Options},
    },
    play::local_game::{LocalGame, Mode, Opponent},
};

#[component]
pub fn Toolbar(session: Session, sitting: Sitting, hints: Hints, choosing: RwSignal<bool>) -> impl IntoView {
    let settings = move || session.local.read().settings;
    let practice = move || {
        let undo = move || {
            sitting.looking_back.set(None);
            session.change_as_seen(LocalGame::undo);
        };
        let hint = move || {
            sitting.looking_back.set(None);
            hints.wanted.set(true);
        };
        let opponents = Options::new(
            [Opponent::Computer, Opponent::Friend],
            opponent_name,
            move || settings().opponent,
            move |opponent| {
                session.change(|local| local.settings.opponent = opponent);
            },
        );
        let levels = move || {
            Options::new(
                Level::ALL,
                phrases::difficulty,
                move || settings().level,
                move |level| session.change(|local| local.settings.level = level),
            )
        };
        view! {
            <Button label=t!(undo) icon="undo" class="tool" disabled=Signal::derive(move || !session.local.read().can_undo()) press=undo />
            <Button label=t!(hint) icon="hint" class="tool" disabled=Signal::derive(move || !sitting.may_move.get() || hints.wanted.get()) press=hint />
            <Menu label=t!(opponent) options=opponents />
            <Show when=move || settings().opponent == Opponent::Computer>
                <Menu label=t!(difficulty) options=levels() />
            </Show>
        }
    };
    view! {
        <Button label=t!(new_game) icon="plus" class="tool" press=move || choosing.set(true) />
        <Show when=move || settings().mode == Mode::Match fallback=practice>
            <Resign over=Signal::derive(move || sitting.outcome.read().is_some()) resign=move || session.change(LocalGame::resign) />
        </Show>
    }
}
