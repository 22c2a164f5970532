//! Follows links within the site without loading the page again.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, MouseEvent};

use super::{
    browser::{listen, offline},
    online::Seeker,
};
use crate::wire::Address;

fn current() -> Option<Address> {
    Address::parse(&location().pathname().unwrap_or_default())
}

pub fn follow() -> Memo<Option<Address>> {
    let route = RwSignal::new(current());
    listen(&window(), "popstate", move |_| route.set(current()));
    listen(&window(), "click", |event| {
        let click: &MouseEvent = event.unchecked_ref();
        let plain = !(click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key());
        let link = event
            .target()
            .and_then(|target| target.dyn_into::<Element>().ok()?.closest("a[href^='/']").ok()?);
        let path = link.and_then(|link| link.get_attribute("href"));
        if let Some(path) = path.filter(|path| {
            plain && Address::parse(path.split(['?', '#']).next().unwrap_or_default()).is_some()
        }) {
            event.prevent_default();
            navigate(&path);
        }
    });
    Memo::new(move |_| route.get())
}

pub fn navigate(path: &str) {
    // A change of page is the moment at which a new release can take over unnoticed, unless that
    // would lose a place in the queue, or where to go after signing in.
    let is_signing_in =
        matches!(Address::parse(path), Some(Address::SignIn | Address::SignUp | Address::Recover));
    if offline::has_newer_release() && !is_signing_in && Seeker::get().wanted.read_untracked().is_none() {
        _ = location().assign(path);
    } else {
        go_within_page(path);
    }
}

pub fn go_within_page(path: &str) {
    let pushed = window()
        .history()
        .and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(path)))
        .is_ok();
    if pushed {
        _ = web_sys::Event::new("popstate").and_then(|event| window().dispatch_event(&event));
        window().scroll_to_with_x_and_y(0.0, 0.0);
    } else {
        _ = location().assign(path);
    }
}
