//! The pieces. One that appears is animated from the difference to the arrangement before.

use leptos::prelude::*;
use rules::{BySide, Point, Points, Side};

use super::{drag::Dragging, geometry::Geometry};
use crate::play::scene::{Change, Scene};

fn listed(sets: BySide<Points>) -> Vec<(Side, Point)> {
    Side::BOTH.into_iter().flat_map(|side| sets[side].into_iter().map(move |point| (side, point))).collect()
}

fn piece(side: Side, class: Signal<&'static str>, style: String) -> impl IntoView {
    view! {
        <g class=move || format!("piece {} {}", side.name(), class.get()) style=style>
            <use_ href=format!("#piece-{}", side.name()) />
        </g>
    }
}

#[component]
pub fn Pieces(geometry: Geometry, scene: Memo<Scene>, dragging: Dragging) -> impl IntoView {
    let arrangement = Memo::new(move |_| scene.read().pieces);
    let change = Memo::new(move |last: Option<&Change>| {
        let now = arrangement.get();
        Change::between(last.map_or(now, |last| last.now), now)
    });
    let lifted = Memo::new(move |_| dragging.drag.get().map(|drag| drag.from));

    let standing = move |(side, point): (Side, Point)| {
        let was_dropped = dragging.dropped.get_value() == Some(point);
        let origin = change.read_untracked().origin[side];
        let (x, y) = geometry.centre(origin.filter(|_| !was_dropped).unwrap_or(point));
        let entrance = if origin.is_some() { "slide" } else { "appear" };
        let class = Signal::derive(move || match point {
            _ if lifted.get() == Some(point) => "left-behind",
            _ if scene.read().held == Some(point) => "held",
            _ if scene.read().latest == Some(point) => "latest",
            _ => "",
        });
        piece(
            side,
            class,
            format!("{}--from-x:{x}px;--from-y:{y}px;--entrance:{entrance}", geometry.style(point)),
        )
    };
    let leaving = move |(side, point)| piece(side, Signal::stored("leaving"), geometry.style(point));
    let carried = move || {
        Some(piece(scene.read_untracked().owner(lifted.get()?)?, Signal::stored("held"), String::new()))
    };
    let carried_to =
        move || dragging.drag.get().map(|drag| format!("translate({} {})", drag.at.0, drag.at.1));
    view! {
        <g class="pieces">
            <For each=move || listed(change.read().removed) key=|&piece| piece children=leaving />
            <For each=move || listed(change.read().now) key=|&piece| piece children=standing />
            <g transform=carried_to>{carried}</g>
        </g>
    }
}
