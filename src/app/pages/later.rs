//! The pages that no first move needs. Their code is a file of its own, which is fetched when one is opened.

use std::time::Duration;

use leptos::{
    prelude::*,
    wasm_split::{SplitLoaderError, wasm_split},
};

use super::{
    account::{Recover, Settings, SignIn, SignUp},
    leaderboard::Leaderboard,
    learn::Learn,
    player::PlayerPage,
    puzzles::Puzzles,
    review::Review,
};
use crate::{
    app::{
        browser::{self, offline::Releases},
        frame::Page,
        online::in_time,
        ui::Waiting,
    },
    wire::{self, Address, Error},
};

const SERVER_ANSWERS_WITHIN: Duration = Duration::from_secs(3);

type Builder = fn(Address) -> Option<AnyView>;

fn page(address: Address) -> Option<AnyView> {
    Some(match address {
        Address::Learn(variant) => view! { <Learn variant /> }.into_any(),
        Address::Puzzles(variant) => view! { <Puzzles variant /> }.into_any(),
        Address::Review => view! { <Review /> }.into_any(),
        Address::Player(name) => view! { <PlayerPage name /> }.into_any(),
        Address::Leaderboard => view! { <Leaderboard /> }.into_any(),
        Address::SignUp => view! { <SignUp /> }.into_any(),
        Address::SignIn => view! { <SignIn /> }.into_any(),
        Address::Recover => view! { <Recover /> }.into_any(),
        Address::Account => view! { <Settings /> }.into_any(),
        _ => return None,
    })
}

#[wasm_split(later, fallible, wasm_split_path = ::leptos::wasm_split)]
fn fetch_builder() -> Result<Builder, SplitLoaderError> {
    Ok(page)
}

#[derive(Clone, Copy)]
pub struct LaterPages {
    /// `None` until the file has come or failed to.
    builder: RwSignal<Option<wire::Result<Builder>>>,
    releases: Releases,
}

impl LaterPages {
    pub fn new() -> LaterPages {
        LaterPages { builder: RwSignal::new(None), releases: expect_context() }
    }

    fn fetch(self) {
        leptos::task::spawn_local(async move {
            let fetched = in_time(async { Ok(fetch_builder().await.ok()) }).await;
            // A server that answers, but not with this file, has gone on to another release.
            if matches!(fetched, Ok(None)) && browser::fetch("/healthz", SERVER_ANSWERS_WITHIN).await.is_ok()
            {
                self.releases.update();
            }
            self.builder.try_set(Some(fetched.and_then(|builder| builder.ok_or(Error::Unavailable))));
        });
    }

    pub fn show(self, address: Address) -> AnyView {
        let is_there = Memo::new(move |_| matches!(self.builder.get(), Some(Ok(_))));
        if !is_there.get_untracked() {
            self.fetch();
        }
        let failure = Signal::derive(move || self.builder.get()?.err());
        let retry = Callback::new(move |()| self.fetch());
        let content = move || match (is_there.get(), self.builder.get_untracked()) {
            (_, Some(Ok(build))) => untrack(|| build(address.clone())).into_any(),
            _ => view! {
                <Page title="zen2play">
                    <Waiting failure retry />
                </Page>
            }
            .into_any(),
        };
        content.into_any()
    }
}
