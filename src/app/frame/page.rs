use leptos::prelude::*;
use leptos_router::hooks::use_location;
use rules::Variant;

use super::language_menu::LanguageMenu;
use crate::{
    app::{
        online::Identity,
        ui::{Header, Link, set_title},
    },
    wire::Address,
};

/// The path of a page for signing in or up, which carries where to go afterwards.
pub fn sign_in_path(entry: Address) -> String {
    let location = use_location();
    let next = match Address::parse(&location.pathname.read_untracked()) {
        Some(here @ (Address::Game(_) | Address::Account)) => Some(here),
        _ => location.query.read_untracked().get("next").and_then(|path| Address::parse(&path)),
    };
    next.map_or(entry.path(), |next| format!("{}?next={}", entry.path(), next.path()))
}

/// A page that scrolls, under the site's navigation.
#[component]
pub fn Page(
    #[prop(into)] title: Signal<String>,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    Effect::new(move || set_title(&title.read()));
    let identity: Identity = expect_context();
    let own_page = move || {
        let (path, label) = match identity.name.get() {
            Some(name) => (Address::Player(name.clone()).path(), name),
            None => (sign_in_path(Address::SignIn), t!(sign_in)),
        };
        view! {
            <a class="button plain own" href=path>
                {label}
            </a>
        }
    };
    view! {
        <Header>
            <Link to=Address::Learn(Variant::NINE) label=t!(learn) class="button plain roomy" />
            <Link to=Address::Puzzles(Variant::NINE) label=t!(puzzles) class="button plain roomy" />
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
            <Link to=Address::Puzzles(Variant::NINE) label=t!(puzzles) class="button plain" />
            <Link to=Address::Review label=t!(review) class="button plain" />
            <LanguageMenu />
        </footer>
    }
}

#[component]
pub fn DeadEnd(title: String) -> impl IntoView {
    view! {
        <Page title class="narrow">
            <Link to=Address::Home label=t!(choose_a_game) class="button primary" />
        </Page>
    }
}
