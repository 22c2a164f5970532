use leptos::{html, prelude::*};
use rules::{Game, Move, Side};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use crate::app::{browser::listen, ui::Button};

/// The moves so far. Choosing one, or the arrow keys away from the board, looks back at it.
#[component]
pub fn MoveList(
    game: Memo<Game>,
    looking_back: Signal<Option<usize>>,
    /// Is given the number of turns to show, which may be more than there are.
    look: Callback<usize>,
    /// What a review says of each move.
    glyphs: Signal<Vec<Option<&'static str>>>,
) -> impl IntoView {
    let board = game.read_untracked().variant().board();
    let shown = move || looking_back.get().unwrap_or(game.read().ply());
    let show = move |ply: usize| look.run(ply);
    let step = move |by: isize| show(untrack(shown).saturating_add_signed(by));

    listen(&window(), "keydown", move |event| {
        let control = event_target::<Element>(event).closest("dialog, select, input, textarea");
        if event.default_prevented() || control.is_ok_and(|control| control.is_some()) {
            return;
        }
        match event.unchecked_ref::<KeyboardEvent>().key().as_str() {
            "ArrowLeft" => step(-1),
            "ArrowRight" => step(1),
            "Home" => show(0),
            "End" => show(usize::MAX),
            _ => {}
        }
    });

    let glyph_count = Memo::new(move |_| glyphs.read().iter().flatten().count());
    let list = NodeRef::<html::Ol>::new();
    Effect::new(move || {
        // A glyph widens its move, and so shifts the later ones.
        _ = glyph_count.get();
        let ply = shown() as u32;
        request_animation_frame(move || {
            _ = list.try_get_untracked().flatten().and_then(|list| scroll_to(&list, ply.saturating_sub(1)))
        });
    });

    let entries = move || {
        let game = game.read();
        let skipped = usize::from(game.start().mover() == Side::Second);
        game.moves()
            .iter()
            .enumerate()
            .map(|(before, &turn)| (before + 1, before + skipped, turn))
            .collect::<Vec<_>>()
    };
    let current = Selector::new(shown);
    let entry = move |(ply, place, turn): (usize, usize, Move)| {
        let is_current = {
            let current = current.clone();
            move || current.selected(&ply)
        };
        // At the start the first move takes the focus, although it is not yet played.
        let takes_focus = {
            let current = current.clone();
            move || current.selected(&ply) || (ply == 1 && current.selected(&0))
        };
        view! {
            <li class=Side::BOTH[place % 2].name() data-number=(place % 2 == 0).then_some(place / 2 + 1)>
                <button
                    type="button"
                    data-glyph=move || glyphs.read().get(ply - 1).copied().flatten()
                    tabindex=move || if takes_focus() { "0" } else { "-1" }
                    aria-current=move || is_current().then_some("step")
                    on:click=move |_| show(ply)
                >
                    {board.move_text(turn)}
                </button>
            </li>
        }
    };
    view! {
        <nav class="moves" aria-label=t!(moves)>
            <Button
                label=t!(previous_move)
                icon="back"
                class="icon-only"
                disabled=Signal::derive(move || shown() == 0)
                press=move || step(-1)
            />
            <ol node_ref=list data-empty=t!(no_moves_yet)>
                <For each=entries key=|&entry| entry children=entry />
            </ol>
            <Button
                label=t!(next_move)
                icon="forward"
                class="icon-only"
                disabled=Signal::derive(move || looking_back.read().is_none())
                press=move || step(1)
            />
        </nav>
    }
}

/// Centres an entry in the list without moving the page.
fn scroll_to(list: &HtmlElement, entry: u32) -> Option<()> {
    let entry: HtmlElement = list.children().item(entry)?.unchecked_into();
    list.set_scroll_left(entry.offset_left() - (list.client_width() - entry.offset_width()) / 2);
    list.set_scroll_top(entry.offset_top() - (list.client_height() - entry.offset_height()) / 2);
    Some(())
}
