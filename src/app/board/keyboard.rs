//! Playing by keyboard: arrows or a point's name move the focus, and Enter or Space taps.

use leptos::prelude::*;
use rules::Point;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent, SvgElement};

use super::{controls::Controls, geometry::Geometry};
use crate::app::browser::listen;

fn steps_through_moves(key: &str) -> bool {
    ["ArrowLeft", "ArrowRight"].contains(&key)
}

/// Gives the board the focus if nothing has it.
pub fn take_lost_focus() {
    let is_lost = document().active_element().is_none_or(|element| element.tag_name() == "BODY");
    if is_lost && let Ok(Some(point)) = document().query_selector("[data-point][tabindex='0']") {
        _ = point.unchecked_into::<SvgElement>().focus();
    }
}

pub fn watch(
    drawing: Element,
    geometry: Geometry,
    tap: Callback<Point>,
    controls: Option<Controls>,
    focused: RwSignal<Point>,
) {
    // A click leaves the focus here, but whoever clicked expects left and right to step through the moves.
    let was_clicked = StoredValue::new(false);
    listen(&drawing, "pointerdown", move |_| was_clicked.set_value(true));
    listen(&window(), "keyup", move |event| {
        if !steps_through_moves(&event.unchecked_ref::<KeyboardEvent>().key()) {
            was_clicked.set_value(false);
        }
    });
    let mut previous_key = String::new();
    listen(&drawing.clone(), "keydown", move |event| {
        let press: &KeyboardEvent = event.unchecked_ref();
        if press.ctrl_key() || press.meta_key() || press.alt_key() {
            return;
        }
        let key = press.key();
        let here = focused.get_untracked();
        let typed_name = format!("{previous_key}{key}");
        previous_key.clone_from(&key);
        let towards = |direction| geometry.point_towards(here, direction).unwrap_or(here);
        let next = match key.as_str() {
            key if was_clicked.get_value() && steps_through_moves(key) => return,
            "ArrowLeft" => towards((-1, 0)),
            "ArrowRight" => towards((1, 0)),
            "ArrowUp" => towards((0, -1)),
            "ArrowDown" => towards((0, 1)),
            "Enter" | " " => {
                tap.run(here);
                here
            }
            "Escape" => return controls.map_or((), Controls::let_go),
            _ => match geometry.board.point(&typed_name) {
                Some(named) => named,
                None => return,
            },
        };
        event.prevent_default();
        if let Ok(Some(element)) =
            drawing.query_selector(&format!("[data-name={}]", geometry.board.name(next)))
        {
            _ = element.unchecked_into::<SvgElement>().focus();
        }
    });
}
