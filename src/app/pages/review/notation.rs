//! The whole tree as text, with its variations and comments, and the means to change it.

use leptos::prelude::*;
use rules::{
    Game, Side,
    tree::{Mark, Node, Tree, glyph_text},
};

use crate::{
    app::ui::{Button, Confirmation, Dialog, Offer},
    play::study::Study,
};

struct Piece {
    text: String,
    class: &'static str,
    /// The position that a tap on it shows.
    node: Option<Node>,
}

/// None for a tree that says no more than the move list.
fn pieces(tree: &Tree) -> Vec<Piece> {
    let game = Game::from_position(*tree.start());
    let plain =
        |text: &str, class| (!text.is_empty()).then(|| Piece { text: text.to_owned(), class, node: None });
    let mut pieces = Vec::from_iter(plain(&tree.notes(Node::START).comment, "comment"));
    let mut depth = 0;
    let mut has_glyphs = false;
    for mark in tree.marks() {
        let Mark::Turn { node, turn, ply } = mark else {
            depth += if mark == Mark::Open { 1 } else { -1 };
            pieces.extend(plain(if mark == Mark::Open { "(" } else { ")" }, "bracket"));
            continue;
        };
        let notes = tree.notes(node);
        pieces.extend(plain(&notes.lead, "comment"));
        let mut text = match game.mover_at(ply) {
            Side::First => format!("{}. ", game.move_number(ply)),
            Side::Second if pieces.last().is_some_and(|piece| piece.node.is_some()) => String::new(),
            Side::Second => format!("{}… ", game.move_number(ply)),
        };
        text.push_str(&game.variant().board().move_text(turn));
        text.extend(notes.glyphs.iter().copied().map(glyph_text));
        has_glyphs |= !notes.glyphs.is_empty();
        pieces.push(Piece { text, class: if depth == 0 { "main" } else { "side" }, node: Some(node) });
        pieces.extend(plain(&notes.comment, "comment"));
    }
    let is_annotated = has_glyphs || pieces.iter().any(|piece| piece.node.is_none());
    if is_annotated { pieces } else { Vec::new() }
}

#[component]
pub fn Notation(study: RwSignal<Study>, revision: Memo<usize>) -> impl IntoView {
    let current = Memo::new(move |_| study.read().node());
    let piece = move |Piece { text, class, node }| match node {
        None => view! { <span class=class>{text}</span> }.into_any(),
        Some(node) => view! {
            <button
                type="button"
                class=class
                aria-current=move || (current.get() == node).then_some("step")
                on:click=move |_| study.write().go_to(node)
            >
                {text}
            </button>
        }
        .into_any(),
    };
    let tree = move || {
        _ = revision.get();
        pieces(study.read_untracked().tree()).into_iter().map(piece).collect_view()
    };
    let comment = move || study.with(|study| study.tree().notes(study.node()).comment.clone());
    let commenting = RwSignal::new(false);
    let deleting = RwSignal::new(false);
    let offered = move |test: fn(&Study) -> bool| {
        Signal::derive(move || study.with(|study| study.retried_move().is_none() && test(study)))
    };
    let delete = move || study.write().delete();
    view! {
        <p class="remark">{comment}</p>
        <div class="links">
            <Offer when=offered(|_| true) label=t!(comment) press=move || commenting.set(true) />
            <Offer
                when=offered(Study::is_in_variation)
                label=t!(promote)
                press=move || study.write().promote()
            />
            <Offer when=offered(Study::can_take_back) label=t!(take_back) press=delete />
            <Offer
                when=offered(|study| study.ply() > 0 && !study.can_take_back())
                label=t!(delete_moves)
                press=move || deleting.set(true)
            />
        </div>
        <div
            class="tree"
            role="group"
            aria-label=t!(variations)
            hidden=move || study.read().retried_move().is_some()
        >
            {tree}
        </div>
        <Dialog open=commenting title=t!(comment)>
            <div class="form">
                <textarea
                    aria-label=t!(comment_text)
                    autofocus
                    prop:value=untrack(comment)
                    on:input=move |event| study.write().set_comment(&event_target_value(&event))
                />
            </div>
            <footer>
                <Button label=t!(finish) class="primary" press=move || commenting.set(false) />
            </footer>
        </Dialog>
        <Confirmation
            open=deleting
            title=t!(delete_moves)
            text=Some(t!(delete_moves_text))
            no=t!(keep_moves)
            yes=t!(yes_delete)
            confirm=delete
        />
    }
}
