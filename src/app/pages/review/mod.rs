//! `/review`: bring a game or a position, and go through it with Zen.

mod actions;
mod analysis;
mod editor;
mod graph;
mod import;
mod study;
mod verdict;

use leptos::prelude::*;
use leptos_router::hooks::use_location;
use rules::Variant;

use crate::{
    app::{frame::Page, phrases},
    play::link::{GameLink, LinkError},
};

#[component]
pub fn Review() -> impl IntoView {
    let hash = use_location().hash;
    let imported = import::Imported::default();
    let setup = RwSignal::new(editor::empty_board(Variant::NINE));
    let start_page = move |problem: Option<String>| {
        view! {
            <Page title=t!(review_title)>
                <p class="problem" role="alert">
                    {problem}
                </p>
                <div class="columns">
                    <import::Import imported />
                    <editor::Editor setup />
                </div>
            </Page>
        }
        .into_any()
    };
    move || {
        let fragment = hash.read().trim_start_matches('#').to_owned();
        untrack(|| match GameLink::parse(&fragment) {
            Ok(link) => view! { <study::Study link setup /> }.into_any(),
            Err(LinkError::NoVariant) => start_page((!fragment.is_empty()).then(|| t!(link_broken))),
            Err(LinkError::Start(variant, error)) => start_page(Some(phrases::impossible(variant, error))),
            Err(LinkError::Move(variant, fault)) => start_page(Some(phrases::bad_move(variant, &fault))),
        })
    }
}
