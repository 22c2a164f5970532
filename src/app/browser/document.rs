use std::time::Duration;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_net::http::Request;
use leptos::prelude::*;
use web_sys::{Event, EventTarget};

use super::time::within;
use crate::wire::{self, Error};

pub fn listen(target: &EventTarget, event: &'static str, handle: impl FnMut(&Event) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    StoredValue::new_local(EventListener::new_with_options(target, event, options, handle));
}

/// The text at a path of this site, or the server's refusal.
pub async fn fetch(path: &str, limit: Duration) -> wire::Result<String> {
    let fetching = async {
        let response = Request::get(path).send().await.ok()?;
        let text = response.text().await.ok()?;
        Some(if response.ok() { Ok(text) } else { Err(serde_json::from_str(&text).ok()?) })
    };
    within(limit, fetching).await.flatten().unwrap_or(Err(Error::Unavailable))
}

/// A value that the build wrote into `index.html`.
pub fn meta(name: &str) -> Option<String> {
    document().query_selector(&format!("meta[name={name}]")).ok()??.get_attribute("content")
}

/// False is certain, and true is not.
pub fn is_online() -> Signal<bool> {
    let online = RwSignal::new(window().navigator().on_line());
    for event in ["online", "offline"] {
        listen(&window(), event, move |_| online.set(event == "online"));
    }
    online.into()
}

pub fn visibility() -> Signal<bool> {
    let visible = RwSignal::new(!document().hidden());
    listen(&document(), "visibilitychange", move |_| visible.set(!document().hidden()));
    visible.into()
}

/// Whether a person could be told of a game. A desktop's hidden tab can chime. A phone stops its own,
/// and need not say so first.
pub fn presence() -> Memo<bool> {
    let frozen = RwSignal::new(false);
    for event in ["freeze", "resume"] {
        listen(&document(), event, move |_| frozen.set(event == "freeze"));
    }
    let is_phone = window().match_media("(pointer: coarse)").ok().flatten().is_some_and(|it| it.matches());
    let visible = visibility();
    Memo::new(move |_| !frozen.get() && (visible.get() || !is_phone))
}

/// A whole number that JSON's readers keep exactly.
pub fn random_id() -> u64 {
    (js_sys::Math::random() * (1u64 << 52) as f64) as u64
}
