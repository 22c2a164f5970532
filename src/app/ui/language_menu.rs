use leptos::prelude::*;

use super::{Menu, Options};
use crate::app::words::language::{LANGUAGES, Language};

#[component]
pub fn LanguageMenu() -> impl IntoView {
    let language = Language::get();
    let places: [usize; LANGUAGES.len()] = std::array::from_fn(|place| place);
    let current =
        move || LANGUAGES.iter().position(|&(code, _)| code == language.0.get()).unwrap_or_default();
    let options = Options::new(
        places,
        |place| LANGUAGES[place].1.to_owned(),
        current,
        move |place| language.choose(LANGUAGES[place].0),
    );
    view! { <Menu label=t!(language) options /> }
}
