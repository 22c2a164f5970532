//! `/review`: bring a game or a position, and go through it with Zen.

mod actions;
mod asking;
mod choices;
mod editor;
mod graph;
mod import;
mod notation;
mod study;
mod verdict;

use leptos::prelude::*;
use leptos_router::hooks::use_location;
use rules::GameTextError;

use crate::{
    app::{frame::Page, phrases},
    play::{
        link::{GameLink, LinkError},
        study::Study,
    },
};

/// The error is what to tell the player.
fn open(fragment: &str) -> Result<Study, Option<String>> {
    let link = GameLink::parse(fragment).map_err(|error| match error {
        LinkError::NoVariant => (!fragment.is_empty()).then(|| t!(link_broken)),
        LinkError::LaterVersion => Some(t!(link_too_new)),
    })?;
    let variant = link.transcript.game.variant;
    Study::open(&link).map_err(|error| match error {
        GameTextError::Start(error) => Some(phrases::impossible(variant, error)),
        GameTextError::Move(fault) => Some(phrases::bad_move(variant, &fault)),
    })
}

#[component]
pub fn Review() -> impl IntoView {
    let hash = use_location().hash;
    let imported = import::Imported::default();
    let setup = editor::kept_setup();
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
        untrack(|| match open(&fragment) {
            Ok(study) => view! { <study::StudyPage study=RwSignal::new(study) setup /> }.into_any(),
            Err(problem) => start_page(problem),
        })
    }
}
