//! The page.

#[macro_use]
mod words;

mod board;
mod browser;
mod online;
mod pages;
mod phrases;
mod reactive;
mod router;
mod service;
mod table;
mod ui;
mod zen_client;

use leptos::prelude::*;

use self::words::language::{self, Language};
use crate::wire::Address;

pub fn mount() {
    wasm_bindgen_futures::spawn_local(async {
        let language = language::load_preferred().await;
        leptos::mount::mount_to_body(move || view! { <App language /> });
        if let Some(placeholder) = document().get_element_by_id("loading") {
            placeholder.remove();
        }
    });
}

#[component]
fn App(language: &'static str) -> impl IntoView {
    let language = RwSignal::new(language);
    service::provide(Language(language));
    ui::notice::provide();
    browser::sound::provide();
    zen_client::provide();
    let route = router::follow();
    browser::offline::install();
    online::provide(route);
    let mut came_from = Address::Online;
    let page = move || {
        language.track();
        let route = route.get();
        if let Some(route @ (Address::Online | Address::Game(_) | Address::Account)) = &route {
            came_from = route.clone();
        }
        untrack(|| pages::page(route, came_from.clone()))
    };
    view! {
        {page}
        <online::Reminder route />
        <ui::notice::Notice />
    }
}
