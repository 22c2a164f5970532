//! Dragging a piece with a mouse, a finger or a pen.

use leptos::prelude::*;
use rules::Point;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};

use super::{
    controls::Controls,
    geometry::{Geometry, SIDE},
};
use crate::app::browser::listen;

/// A press that strays less than this is a tap.
const SLACK: i32 = 16;

#[derive(Clone, Copy, PartialEq)]
pub struct Drag {
    pub from: Point,
    pub at: (i32, i32),
}

#[derive(Clone, Copy)]
pub struct Dragging {
    pub drag: RwSignal<Option<Drag>>,
    /// Whether the latest press became a drag. Its click is then no tap, and its piece needs no slide.
    pub dropped: StoredValue<Option<Point>>,
}

impl Dragging {
    pub fn new() -> Dragging {
        Dragging { drag: RwSignal::new(None), dropped: StoredValue::new(None) }
    }

    pub fn watch(self, drawing: Element, geometry: Geometry, controls: Controls) {
        let pressed = StoredValue::new(None::<Drag>);
        let locate = {
            let drawing = drawing.clone();
            move |event: &Event| {
                let pointer: &PointerEvent = event.unchecked_ref();
                let frame = drawing.get_bounding_client_rect();
                let scaled =
                    |at: i32, edge: f64| ((f64::from(at) - edge) * f64::from(SIDE) / frame.width()) as i32;
                (pointer.is_primary() && pointer.button() <= 0).then(|| {
                    (scaled(pointer.client_x(), frame.left()), scaled(pointer.client_y(), frame.top()))
                })
            }
        };
        listen(&drawing, "pointerdown", {
            let locate = locate.clone();
            move |event| {
                let Some(at) = locate(event) else { return };
                self.dropped.set_value(None);
                pressed.set_value(
                    geometry
                        .point_near(at)
                        .filter(|&from| controls.can_lift(from))
                        .map(|from| Drag { from, at }),
                );
            }
        });
        listen(&window(), "pointermove", move |event| {
            let Some((press, at)) = pressed.get_value().and_then(|press| Some((press, locate(event)?)))
            else {
                return;
            };
            let under_way = self.drag.read_untracked().is_some();
            let strayed = (at.0 - press.at.0).abs().max((at.1 - press.at.1).abs()) > SLACK;
            if !under_way && strayed && controls.can_lift(press.from) {
                controls.lift(press.from);
            }
            if under_way || strayed {
                self.drag.set(Some(Drag { from: press.from, at }));
            }
        });
        // Left alone, a drag would scroll a lesson's page. A quick one is also a fling, and the browser
        // swallows the tap that would stop that.
        for event in ["touchmove", "touchend"] {
            listen(&drawing, event, move |event| {
                let is_dragging = pressed.get_value().is_some() || self.dropped.get_value().is_some();
                if event.cancelable() && is_dragging {
                    event.prevent_default();
                }
            });
        }
        for (event, lands) in [("pointerup", true), ("pointercancel", false)] {
            listen(&window(), event, move |_| {
                pressed.set_value(None);
                let Some(Drag { from, at }) = self.drag.get_untracked() else { return };
                self.drag.set(None);
                let target = geometry.point_near(at).filter(|_| lands);
                self.dropped.set_value(Some(target.unwrap_or(from)));
                match target {
                    Some(point) if point == from => {}
                    Some(point) if controls.can_lift(from) && !controls.can_lift(point) => {
                        controls.tap(point)
                    }
                    _ => controls.let_go(),
                }
            });
        }
    }
}
