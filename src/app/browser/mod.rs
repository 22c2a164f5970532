//! The browser's services. Listeners and timers last as long as the effect or component that made them.

pub mod offline;
pub mod sound;
pub mod storage;

use std::time::Duration;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::{Interval, Timeout};
use leptos::prelude::*;
use rules::clock::Timestamp;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, EventTarget, Response};

use super::words::language::Language;

fn keep(handle: Box<dyn std::any::Any>) {
    StoredValue::new_local(handle);
}

pub fn listen(target: &EventTarget, event: &'static str, handle: impl FnMut(&Event) + 'static) {
    keep(Box::new(EventListener::new_with_options(
        target,
        event,
        EventListenerOptions::enable_prevent_default(),
        handle,
    )));
}

pub fn after(delay: Duration, act: impl FnOnce() + 'static) {
    keep(Box::new(Timeout::new(delay.as_millis() as u32, act)));
}

pub fn every(period: Duration, act: impl FnMut() + 'static) {
    keep(Box::new(Interval::new(period.as_millis() as u32, act)));
}

/// The page's own time, which setting the device's clock does not move.
pub fn now() -> Timestamp {
    Timestamp(window().performance().map_or(0.0, |performance| performance.now()) as i64)
}

/// The device's clock, which may be wrong.
pub fn wall_time() -> Timestamp {
    Timestamp(js_sys::Date::now() as i64)
}

pub fn date(time: Timestamp) -> String {
    let (shown, browsers) = (Language::get().0.get_untracked(), window().navigator().language());
    let language = browsers.filter(|tag| tag.starts_with(shown)).unwrap_or_else(|| shown.to_owned());
    js_sys::Date::new(&(time.0 as f64).into())
        .to_locale_date_string(&language, &wasm_bindgen::JsValue::UNDEFINED)
        .into()
}

pub async fn fetch_text(path: &str) -> Option<String> {
    let response: Response = JsFuture::from(window().fetch_with_str(path)).await.ok()?.unchecked_into();
    JsFuture::from(response.text().ok().filter(|_| response.ok())?).await.ok()?.as_string()
}

/// A value that the build wrote into `index.html`.
pub fn meta(name: &str) -> Option<String> {
    document().query_selector(&format!("meta[name={name}]")).ok()??.get_attribute("content")
}

pub fn visibility() -> RwSignal<bool> {
    let visible = RwSignal::new(!document().hidden());
    listen(&document(), "visibilitychange", move |_| visible.set(!document().hidden()));
    visible
}

/// A whole number that JSON's readers keep exactly.
pub fn random_id() -> u64 {
    (js_sys::Math::random() * (1u64 << 52) as f64) as u64
}

pub fn set_title(page: &str) {
    document().set_title(&t!(page_title, page = page));
}
