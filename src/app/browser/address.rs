//! The address bar, where the router has no part in it.

use leptos::prelude::*;
use leptos_router::location::Url;
use wasm_bindgen::JsValue;

pub fn full_link(path: &str) -> String {
    location().origin().unwrap_or_default() + path
}

/// For state that changes at every key press. The router would panic when Safari refuses one change too many,
/// and this is then false.
pub fn replace_address(path: &str) -> bool {
    window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(path)))
        .is_ok()
}

pub fn push_address(url: &Url) {
    let mark = if url.search().is_empty() { "" } else { "?" };
    let path = [url.path(), mark, url.search(), url.hash()].concat();
    _ = window().history().and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(&path)));
}
