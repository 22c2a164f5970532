use leptos::prelude::*;
use rules::Variant;

use super::{Header, LanguageMenu};
use crate::{
    app::{browser, online::Identity},
    wire::Address,
};

#[component]
pub fn Link(to: Address, label: String, #[prop(optional)] class: &'static str) -> impl IntoView {
    view! { <a class=class href=to.path()>{label}</a> }
}

/// A page that scrolls, under the site's navigation.
#[component]
pub fn Page(
    title: String,
    #[prop(optional)] class: &'static str,
    /// Changing the language builds the page anew, which a page that shows something once cannot afford.
    #[prop(optional)]
    shows_a_secret: bool,
    children: Children,
) -> impl IntoView {
    browser::set_title(&title);
    let identity = Identity::get();
    let own_page = move || {
        let (to, label) = identity
            .name
            .get()
            .map_or_else(|| (Address::SignIn, t!(sign_in)), |name| (Address::Player(name.clone()), name));
        view! { <Link to label class="button plain" /> }
    };
    view! {
        <Header>
            <Link to=Address::Learn(Variant::NINE) label=t!(learn) class="button plain roomy" />
            <Link to=Address::Review label=t!(review) class="button plain roomy" />
            <Link to=Address::Online label=t!(online) class="button plain" />
            {own_page}
        </Header>
        <main class=format!("page {class}")>
            <h1>{title}</h1>
            {children()}
        </main>
        <footer class="site-footer">
            <Link to=Address::Learn(Variant::NINE) label=t!(learn) class="button plain" />
            <Link to=Address::Review label=t!(review) class="button plain" />
            {(!shows_a_secret).then(LanguageMenu)}
        </footer>
    }
}

#[component]
pub fn Card(#[prop(optional)] title: Option<String>, children: Children) -> impl IntoView {
    view! { <section class="card form">{title.map(|title| view! { <h2>{title}</h2> })} {children()}</section> }
}

#[component]
pub fn Aside(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <p class="aside">{text}</p> }
}
