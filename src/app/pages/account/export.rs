use std::time::Duration;

use gloo_file::{Blob, ObjectUrl};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::{
    app::{browser, online::Server, phrases, ui::Notices},
    wire,
};

const LONGEST_EXPORT: Duration = Duration::from_secs(90);
/// The browser reads the file some time after the click.
const FILE_KEPT_FOR: Duration = Duration::from_secs(60);

async fn save(text: &str, name: &'static str) {
    let file = ObjectUrl::from(Blob::new(text));
    if let Ok(link) = document().create_element("a") {
        _ = link.set_attribute("href", &file);
        _ = link.set_attribute("download", name);
        link.unchecked_into::<HtmlElement>().click();
    }
    browser::sleep(FILE_KEPT_FOR).await;
}

/// The page fetches the file itself, since a browser keeps quiet about a download that fails.
#[component]
pub fn ExportLink(call: &'static str, file: &'static str, label: String) -> impl IntoView {
    let server: Server = expect_context();
    let notices: Notices = expect_context();
    let path = move || format!("{}/{call}", wire::PREFIX);
    let export = Action::new_local(move |()| async move {
        match browser::fetch(&path(), LONGEST_EXPORT).await {
            Ok(text) => leptos::task::spawn_local(async move { save(&text, file).await }),
            Err(error) => {
                server.heed(error);
                notices.show(t!(export_failed, reason = phrases::error(error)));
            }
        }
    });
    let is_busy = export.pending();
    let on_click = move |event: web_sys::MouseEvent| {
        event.prevent_default();
        if !is_busy.get_untracked() {
            export.dispatch_local(());
        }
    };
    view! {
        <a
            class="button"
            href=path()
            download=file
            aria-disabled=move || is_busy.get().then_some("true")
            on:click=on_click
        >
            {label}
        </a>
    }
}
