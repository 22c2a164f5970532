//! Starts the page, and provides what all of its parts share.

use std::time::Duration;

use leptos::prelude::*;
use leptos_router::{
    components::Router,
    hooks::{use_location, use_url},
};

use super::{
    browser::{self, offline::Releases, sound::Speaker},
    frame::Reminder,
    online,
    pages::Pages,
    ui::{Notice, Notices},
    words::Language,
    zen_client::Zen,
};

pub fn mount() {
    wasm_bindgen_futures::spawn_local(async {
        let language = Language::load_preferred().await;
        leptos::mount::mount_to_body(move || {
            view! {
                <Router>
                    <App language />
                </Router>
            }
        });
        if let Some(placeholder) = document().get_element_by_id("loading") {
            placeholder.remove();
        }
    });
}

#[component]
fn App(language: &'static str) -> impl IntoView {
    let language = Language::new(language);
    let releases = Releases::install(language.tag);
    provide_context(language);
    provide_context(releases);
    provide_context(Notices::new());
    provide_context(Speaker::new());
    provide_context(Zen::new());
    online::provide();
    browser::ignore_double_taps();
    settle_after_navigation(releases);
    view! {
        {move || {
            language.tag.track();
            view! {
                <Pages />
                <Reminder />
            }
        }}
        <Notice />
    }
}

/// A change of page is the moment at which a new release can take over unnoticed.
fn settle_after_navigation(releases: Releases) {
    const ROUTER_IS_DONE: Duration = Duration::from_millis(50);
    let path = use_location().pathname;
    let url = use_url();
    Effect::new(move |earlier: Option<()>| {
        path.track();
        if earlier.is_none() {
            return;
        }
        browser::after(ROUTER_IS_DONE, move || {
            // After Back and Forward, the router can take a link for the current entry and leave the address bar.
            if location().pathname().is_ok_and(|shown| shown != path.get_untracked()) {
                browser::push_address(&url.read_untracked());
            }
            if releases.has_newer() {
                _ = location().reload();
            }
        });
    });
}
