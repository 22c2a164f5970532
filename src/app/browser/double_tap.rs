//! The second half of a double tap must not act on whatever the first half brought under the finger.

use std::{cell::RefCell, rc::Rc};

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

const LONGEST_GAP_MS: f64 = 350.0;
/// Less than the distance between two points on the smallest board.
const SAME_SPOT_PX: i32 = 24;
const CONTROLS: &str = "a, button, label, select, [data-name], dialog";
const TELLING_ATTRIBUTES: [&str; 3] = ["href", "data-name", "data-piece"];

/// What a tap at some spot would act on, as the player sees it: a control that is drawn anew is the same.
#[derive(Default, PartialEq)]
struct Target {
    kind: String,
    words: Option<String>,
    attributes: [Option<String>; TELLING_ATTRIBUTES.len()],
    /// In the editor, tapping twice is how a point gets its second colour.
    invites_repeats: bool,
}

impl Target {
    fn at(x: i32, y: i32) -> Target {
        let element = document().element_from_point(x as f32, y as f32);
        let control = element.and_then(|element| element.closest(CONTROLS).ok().flatten());
        control.map(Target::of).unwrap_or_default()
    }

    fn of(control: Element) -> Target {
        Target {
            kind: control.tag_name(),
            words: control.text_content(),
            attributes: TELLING_ATTRIBUTES.map(|name| control.get_attribute(name)),
            invites_repeats: control.closest(".cycling").is_ok_and(|found| found.is_some()),
        }
    }
}

struct Tap {
    at_ms: f64,
    x: i32,
    y: i32,
    target: Target,
    view: View,
}

struct View {
    address: Option<String>,
    scrolled_px: Option<f64>,
}

impl View {
    fn now() -> View {
        View { address: location().href().ok(), scrolled_px: window().scroll_y().ok() }
    }

    /// A link scrolls by itself. After any other scrolling, the same spot is another one.
    fn was_scrolled_away(&self) -> bool {
        let now = View::now();
        now.address == self.address && now.scrolled_px != self.scrolled_px
    }
}

impl Tap {
    fn is_repeated_by(&self, next: &MouseEvent) -> bool {
        let distance = (next.client_x() - self.x).abs().max((next.client_y() - self.y).abs());
        next.time_stamp() - self.at_ms <= LONGEST_GAP_MS
            && distance <= SAME_SPOT_PX
            && !self.view.was_scrolled_away()
            && !self.target.invites_repeats
            && Target::at(self.x, self.y) != self.target
    }
}

pub fn ignore_double_taps() {
    let last: Rc<RefCell<Option<Tap>>> = Rc::default();
    // A menu opens, and a field takes the focus, before the click.
    for kind in ["mousedown", "click"] {
        let last = last.clone();
        let screen = move |event: &Event| {
            let tap: &MouseEvent = event.unchecked_ref();
            let is_by_keyboard = tap.detail() == 0;
            if is_by_keyboard {
                return;
            }
            if last.borrow().as_ref().is_some_and(|last| last.is_repeated_by(tap)) {
                event.prevent_default();
                event.stop_immediate_propagation();
            } else if kind == "click" {
                let (x, y) = (tap.client_x(), tap.client_y());
                let target = Target::at(x, y);
                last.replace(Some(Tap { at_ms: tap.time_stamp(), x, y, target, view: View::now() }));
            }
        };
        let before_all = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        EventListener::new_with_options(&window(), kind, before_all, screen).forget();
    }
}
