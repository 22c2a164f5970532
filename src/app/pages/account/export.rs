use std::time::Duration;

use leptos::prelude::*;

use crate::{
    app::{browser, online::Server, phrases, ui::Notices},
    wire,
};

const LONGEST_EXPORT: Duration = Duration::from_secs(90);

/// The page fetches the file itself, since a browser keeps quiet about a download that fails.
#[component]
pub fn ExportLink(call: &'static str, file: &'static str, label: String) -> impl IntoView {
    let server: Server = expect_context();
    let notices: Notices = expect_context();
    let path = move || format!("{}/{call}", wire::PREFIX);
    let export = Action::new_local(move |()| async move {
        match browser::fetch(&path(), LONGEST_EXPORT).await {
            Ok(text) => browser::download(&text, file),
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
