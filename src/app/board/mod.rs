//! The one board, for playing, watching and diagrams.

mod badges;
mod controls;
mod drag;
mod geometry;
mod keyboard;
mod pieces;
mod point;

use leptos::{prelude::*, svg};
use rules::{Game, Move, Point, Side, Variant};

pub use self::{badges::Badge, controls::Controls, keyboard::take_lost_focus};
use self::{badges::Badges, drag::Dragging, geometry::Geometry, pieces::Pieces};
use crate::play::scene::Scene;

/// A board without `controls` is a picture. The variant of `game` must not change.
#[component]
pub fn Board(
    #[prop(into)] game: Signal<Game>,
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] controls: Option<Controls>,
    /// A move to point out: a hint, or a better one than was played.
    #[prop(optional, into)]
    suggestion: Signal<Option<Move>>,
    /// Of several boards on a page, all but one rest. They look like pictures, yet take taps and drags.
    #[prop(optional, into)]
    is_resting: Signal<bool>,
    #[prop(optional)] badges: Signal<Vec<Badge>>,
) -> impl IntoView {
    let variant = game.read_untracked().variant();
    let step = move || controls.filter(|_| !is_resting.get()).and_then(Controls::active_step);
    let scene = Memo::new(move |_| Scene::of(&game.read(), step()));
    let tap = controls.map(|controls| Callback::new(move |point| controls.tap(point)));
    view! { <Drawing variant scene label tap controls suggestion is_resting badges /> }
}

/// A board that need not show a legal position. Its points are buttons if it has a `tap`.
#[component]
pub fn Drawing(
    variant: Variant,
    scene: Memo<Scene>,
    #[prop(into)] label: Signal<String>,
    tap: Option<Callback<Point>>,
    controls: Option<Controls>,
    #[prop(optional)] suggestion: Signal<Option<Move>>,
    #[prop(optional)] is_resting: Signal<bool>,
    #[prop(optional)] badges: Signal<Vec<Badge>>,
) -> impl IntoView {
    let geometry = Geometry::of(variant.board());
    let drawing = NodeRef::<svg::Svg>::new();
    let dragging = Dragging::new();
    let is_live = move || tap.is_some() && !is_resting.get();
    let focused = RwSignal::new(geometry.board.reading_order().next().expect("a board has points"));
    Effect::new(move || {
        let (Some(drawing), Some(tap)) = (drawing.get(), tap) else { return };
        let drawing: web_sys::Element = drawing.into();
        keyboard::watch(drawing.clone(), geometry, tap, controls, focused);
        if let Some(controls) = controls {
            dragging.watch(drawing, geometry, controls);
        }
    });

    let point = move |point: Point| {
        let refused = move || controls.and_then(|controls| controls.refused.get()).map(|(point, _)| point);
        let class = move || point::classes(&scene.read(), point, suggestion.get(), refused());
        let name = geometry.board.name(point);
        let Some(tap) = tap else {
            return view! {
                <g class=class data-name=name>
                    {point::marks(geometry, point)}
                </g>
            }
            .into_any();
        };
        let on_click = move |event: web_sys::MouseEvent| {
            let is_by_keyboard = event.detail() == 0;
            if is_by_keyboard || dragging.dropped.get_value().is_none() {
                tap.run(point);
            }
        };
        view! {
            <g
                class=class
                role=move || is_live().then_some("button")
                data-name=name
                data-point=move || is_live().then_some(name)
                data-piece=move || is_live().then(|| scene.read().owner(point).map_or("none", Side::name))
                aria-label=move || is_live().then(|| point::description(variant, &scene.read(), point))
                tabindex=move || is_live().then(|| if focused.get() == point { "0" } else { "-1" })
                on:focus=move |_| focused.set(point)
                on:click=on_click
            >
                {point::marks(geometry, point)}
            </g>
        }
        .into_any()
    };
    let step_path =
        move |step: Option<Move>| geometry.path(step.and_then(|step| Some((step.from()?, step.to()))));
    let mills = move || scene.read().mills.iter().map(|&mill| geometry.capsule(mill)).collect::<String>();
    let hand = move |side: Side| {
        let dots = move || geometry.hand(side, scene.read().hands[side]);
        view! {
            <path class=format!("hand rim {}", side.name()) d=dots />
            <path class=format!("hand {}", side.name()) d=dots />
        }
    };
    view! {
        <svg
            node_ref=drawing
            class=move || {
                format!("board {variant} {}", if scene.read().held.is_some() { "choosing" } else { "" })
            }
            viewBox="0 0 720 720"
            role=move || if is_live() { "group" } else { "img" }
            aria-label=label
        >
            <rect class="ground" width="720" height="720" rx="24" />
            <path class="mills" d=mills />
            {Side::BOTH.into_iter().map(hand).collect_view()}
            <Grid variant geometry />
            <path class="trail first" d=move || step_path(scene.read().last_steps[Side::First]) />
            <path class="trail second" d=move || step_path(scene.read().last_steps[Side::Second]) />
            <path class="trail suggestion" d=move || step_path(suggestion.get()) />
            <Pieces geometry scene dragging />
            {geometry.board.reading_order().map(point).collect_view()}
            <Badges geometry badges />
        </svg>
    }
}

/// The lines, the circles and the coordinates, which never change.
#[component]
fn Grid(variant: Variant, geometry: Geometry) -> impl IntoView {
    const EDGE: i32 = 13;
    let board = variant.board();
    let coordinate = |text: char, x: i32, y: i32| {
        view! {
            <text x=x y=y>
                {text}
            </text>
        }
    };
    let coordinates = (0..board.size()).flat_map(|cell| {
        let file = char::from(b'a' + cell);
        let rank = char::from(b'0' + board.size() - cell);
        [
            coordinate(file, geometry.offset(cell), geometry::SIDE - EDGE),
            coordinate(rank, EDGE, geometry.offset(cell)),
        ]
    });
    let circles = geometry.path(board.points().into_iter().map(|point| (point, point)));
    view! {
        <g class="grid" aria-hidden="true">
            <path class="lines" d=geometry.path(board.lines().map(|[from, _, to]| (from, to))) />
            <path class="circles" d=circles />
            {coordinates.collect_view()}
        </g>
    }
}
