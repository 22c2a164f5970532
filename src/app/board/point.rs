//! One point: its marks, and what a screen reader says of it.

use leptos::prelude::*;
use rules::{Move, Point, Points, Side, Variant};

use super::geometry::Geometry;
use crate::{app::phrases, play::scene::Scene};

/// The marks on a point, as the classes that draw them.
pub fn classes(scene: &Scene, point: Point, suggestion: Option<Move>, refused: Option<Point>) -> String {
    let last = |side| scene.last_steps[side].is_some_and(|step: Move| step.to() == point);
    let suggested = suggestion.map_or(Points::NONE, |turn| Points::from(turn.to()) | turn.from());
    let marks = [
        ("point", true),
        ("last-first", last(Side::First)),
        ("last-second", last(Side::Second)),
        ("won", scene.won.contains(point)),
        ("offered", scene.offered.contains(point)),
        ("barred", scene.barred.contains(point)),
        ("repeats", scene.repeating.contains(point)),
        ("draws", scene.drawing.contains(point)),
        ("refused", refused == Some(point)),
        ("suggested", suggested.contains(point)),
        ("suggested-capture", suggestion.and_then(Move::capture) == Some(point)),
    ];
    marks.iter().filter(|(_, applies)| *applies).map(|(class, _)| *class).collect::<Vec<_>>().join(" ")
}

pub fn description(variant: Variant, scene: &Scene, point: Point) -> String {
    let owner = scene.owner(point);
    let mut parts = vec![
        variant.board().name(point).to_owned(),
        owner.map_or_else(|| t!(point_free), |side| phrases::side(variant, side)),
    ];
    parts.extend(scene.mills.as_flattened().contains(&point).then(|| t!(point_in_mill)));
    parts.extend(match point {
        _ if scene.held == Some(point) => Some(t!(point_held)),
        _ if scene.barred.contains(point) => Some(t!(point_barred)),
        _ if scene.drawing.contains(point) => Some(t!(point_draws)),
        _ if scene.repeating.contains(point) => Some(t!(point_repeats)),
        _ if !scene.offered.contains(point) => None,
        _ if owner.is_some() => Some(t!(point_takeable)),
        _ => scene.held.map(|_| t!(point_destination)),
    });
    parts.join(", ")
}

/// The same shapes for every point. Its classes decide which of them show.
pub fn marks(geometry: Geometry, point: Point) -> impl IntoView {
    view! {
        <g style=geometry.style(point) class="marks">
            <rect class="target" x="-50" y="-50" width="100" height="100" rx="16" />
            <use_ href="#marks" />
        </g>
    }
}
