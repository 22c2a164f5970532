use std::time::Duration;

use gloo_file::{Blob, ObjectUrl};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// The browser reads the file some time after the click.
const FILE_KEPT_FOR: Duration = Duration::from_secs(60);

pub fn download(text: &str, name: &str) {
    let file = ObjectUrl::from(Blob::new(text));
    if let Ok(link) = document().create_element("a") {
        _ = link.set_attribute("href", &file);
        _ = link.set_attribute("download", name);
        link.unchecked_into::<HtmlElement>().click();
    }
    set_timeout(move || drop(file), FILE_KEPT_FOR);
}
