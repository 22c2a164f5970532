use leptos::prelude::*;
use leptos_router::hooks::{use_location, use_navigate};

use crate::wire::Address;

#[component]
pub fn Link(to: Address, label: String, #[prop(optional)] class: &'static str) -> impl IntoView {
    view! { <Anchor path=to.path() label class /> }
}

/// A link that says more than which page.
#[component]
pub fn Anchor(path: String, label: String, class: &'static str) -> impl IntoView {
    view! {
        <a class=class href=path>
            {label}
        </a>
    }
}

/// Goes to a path. With `try_run`, an answer that comes after the player has left takes them nowhere.
pub fn use_go() -> Callback<String> {
    let navigate = StoredValue::new_local(use_navigate());
    Callback::new(move |path: String| navigate.read_value()(&path, Default::default()))
}

/// `None` on a page that does not exist.
pub fn use_address() -> Memo<Option<Address>> {
    let path = use_location().pathname;
    Memo::new(move |_| Address::parse(&path.read()))
}
