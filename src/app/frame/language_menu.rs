use leptos::prelude::*;

use crate::app::{
    phrases,
    ui::{Menu, Notices, Options},
    words::{LANGUAGES, Language},
};

#[component]
pub fn LanguageMenu() -> impl IntoView {
    let language: Language = expect_context();
    let notices: Notices = expect_context();
    let spoken = LANGUAGES.iter().position(|&(tag, _)| tag == language.tag.get_untracked());
    let spoken = spoken.unwrap_or_default();
    let chosen = RwSignal::new(spoken);
    let choose = move |place: usize| {
        chosen.set(place);
        leptos::task::spawn_local(async move {
            if let Err(error) = language.choose(LANGUAGES[place].0).await {
                notices.show(phrases::error(error));
                chosen.set(spoken);
            }
        });
    };
    let name = |place: usize| LANGUAGES[place].1.to_owned();
    let options = Options::new(Vec::from_iter(0..LANGUAGES.len()), name, move || chosen.get(), choose);
    view! { <Menu label=t!(language) options /> }
}
