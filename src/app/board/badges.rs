use leptos::prelude::*;
use rules::Point;

use super::geometry::Geometry;

/// A few letters on a point.
#[derive(Clone, PartialEq)]
pub struct Badge {
    pub point: Point,
    pub text: String,
    pub class: String,
}

#[component]
pub fn Badges(geometry: Geometry, badges: Signal<Vec<Badge>>) -> impl IntoView {
    let badge = move |Badge { point, text, class }| {
        view! {
            <g class=class style=geometry.style(point) data-badge=geometry.board.name(point)>
                <rect x="-34" y="-22" width="68" height="44" rx="22" />
                <text>{text}</text>
            </g>
        }
    };
    view! {
        <g class="badges" aria-hidden="true">
            {move || badges.get().into_iter().map(badge).collect_view()}
        </g>
    }
}
