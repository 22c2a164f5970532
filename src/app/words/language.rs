//! Chooses the language. English comes with the page; the others, and all lessons, are fetched.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::learn;
use crate::{
    app::{
        browser::{self, storage},
        service,
    },
    play::saves::Saved,
};

/// Each language's code, and its name in itself.
pub const LANGUAGES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));
const ENGLISH: &str = "en";
const KEY: &str = "language";

#[derive(Serialize, Deserialize)]
struct Chosen(String);

impl Saved for Chosen {
    const VERSION: u32 = 1;
}

/// The language whose words are in the catalogue.
#[derive(Clone, Copy)]
pub struct Language(pub RwSignal<&'static str>);

/// The player's choice, or else the first of the browser's languages that is offered.
fn preferred() -> Option<&'static str> {
    let browsers = window().navigator().languages().to_vec().into_iter().filter_map(|tag| tag.as_string());
    let mut wanted = storage::recall::<Chosen>(KEY).map(|chosen| chosen.0).into_iter().chain(browsers);
    wanted.find_map(|tag| {
        LANGUAGES.iter().map(|&(code, _)| code).find(|&code| tag.split('-').next() == Some(code))
    })
}

pub async fn fetch(file: &str) -> Option<String> {
    browser::fetch_text(&format!("{}/{file}.json", browser::meta("locales")?)).await
}

async fn load(code: &'static str) -> Option<&'static str> {
    if code == ENGLISH {
        learn(include_str!("../../../locales/en.json"))
    } else {
        learn(&fetch(code).await?)
    }?;
    document().document_element()?.set_attribute("lang", code).ok()?;
    Some(code)
}

/// Falls back to English if the preferred language cannot be fetched.
pub async fn load_preferred() -> &'static str {
    load(ENGLISH).await;
    load(preferred().unwrap_or(ENGLISH)).await.unwrap_or(ENGLISH)
}

impl Language {
    pub fn get() -> Language {
        service::get()
    }

    pub fn choose(self, code: &'static str) {
        storage::remember(KEY, &Chosen(code.to_owned()));
        leptos::task::spawn_local(
            async move { self.0.set(load(code).await.unwrap_or(self.0.get_untracked())) },
        );
    }

    pub async fn load_lessons(self) -> Option<()> {
        learn(&fetch(&format!("lessons.{}", self.0.get_untracked())).await?)
    }
}
