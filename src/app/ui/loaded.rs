//! Loading, failure and trying again, for every page.

use std::time::Duration;

use leptos::prelude::*;

use super::button::Button;
use crate::{
    app::{browser, phrases},
    wire::{self, Error},
};

const RETRY_EVERY: Duration = Duration::from_secs(5);

/// What a resource holds, once it has come.
pub fn loaded<T: Clone + 'static>(
    resource: LocalResource<wire::Result<T>>,
    show: impl Fn(T) -> AnyView + Send + 'static,
) -> impl IntoView {
    let retry = Callback::new(move |()| resource.refetch());
    let content = move || {
        resource.get().map(|answer| match answer {
            Ok(value) => untrack(|| show(value)),
            Err(error) => view! { <Failure error retry /> }.into_any(),
        })
    };
    view! { <Transition fallback=|| view! { <Waiting /> }>{content}</Transition> }
}

/// For what a socket brings, `failure` says why it has not come.
#[component]
pub fn Waiting(
    #[prop(optional, into)] failure: Signal<Option<Error>>,
    #[prop(optional)] retry: Option<Callback<()>>,
) -> impl IntoView {
    move || match failure.get().zip(retry) {
        Some((error, retry)) => view! { <Failure error retry /> }.into_any(),
        None => view! { <p class="aside loading">{t!(loading)}</p> }.into_any(),
    }
}

#[component]
fn Failure(error: Error, retry: Callback<()>) -> impl IntoView {
    if error == Error::Unavailable {
        browser::listen(&window(), "online", move |_| retry.run(()));
        browser::every(RETRY_EVERY, move || retry.run(()));
    }
    view! {
        <div class="failure">
            <p class="problem" role="status">
                {phrases::error(error)}
            </p>
            <Button label=t!(retry) press=retry />
        </div>
    }
}
