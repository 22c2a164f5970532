//! Chooses the language. English comes with the page; another, and all lessons, are fetched when wanted.

use std::time::Duration;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::lookup::{CATALOGUE, SPOKEN};
use crate::{
    app::browser::{self, storage::Shelf},
    play::{
        catalogue::{ENGLISH, negotiate},
        saves::Saved,
    },
    wire,
};

/// Each language's tag, and its name in itself.
pub const LANGUAGES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));
const KEY: &str = "language";
const LONGEST_FETCH: Duration = Duration::from_secs(8);

#[derive(Serialize, Deserialize)]
struct Chosen(String);

impl Saved for Chosen {}

/// The player's choice, or else the first of the browser's languages that is offered.
fn preferred() -> &'static str {
    let mut wanted = Vec::from_iter(Shelf::Device.recall(KEY).map(|Chosen(tag)| tag));
    wanted.extend(window().navigator().languages().iter().filter_map(|tag| tag.as_string()));
    let offered = Vec::from_iter(LANGUAGES.iter().map(|&(tag, _)| tag));
    negotiate(&wanted, &offered).unwrap_or(ENGLISH)
}

pub async fn fetch_locale_file(name: &str) -> wire::Result<String> {
    let folder = browser::meta("locales").unwrap_or_default();
    browser::fetch(&format!("{folder}/{name}"), LONGEST_FETCH).await
}

async fn learn(tag: &str, part: &str) -> wire::Result<()> {
    let source = fetch_locale_file(&format!("{tag}/{part}.ftl")).await?;
    CATALOGUE.with_borrow_mut(|catalogue| catalogue.add(tag, source));
    Ok(())
}

async fn speak(tag: &'static str) -> wire::Result<()> {
    if tag != ENGLISH {
        learn(tag, "site").await?;
    }
    SPOKEN.set(tag);
    if let Some(root) = document().document_element() {
        _ = root.set_attribute("lang", tag);
    }
    Ok(())
}

#[derive(Clone, Copy)]
pub struct Language {
    pub tag: RwSignal<&'static str>,
}

impl Language {
    /// Falls back to English if the preferred language cannot be fetched.
    pub async fn load_preferred() -> &'static str {
        let english = include_str!("../../../locales/en/site.ftl").to_owned();
        CATALOGUE.with_borrow_mut(|catalogue| catalogue.add(ENGLISH, english));
        let tag = preferred();
        speak(tag).await.map_or(ENGLISH, |()| tag)
    }

    pub fn new(tag: &'static str) -> Language {
        Language { tag: RwSignal::new(tag) }
    }

    pub async fn choose(self, tag: &'static str) -> wire::Result<()> {
        speak(tag).await?;
        Shelf::Device.remember(KEY, &Chosen(tag.to_owned()));
        self.tag.set(tag);
        Ok(())
    }

    /// A language may have no lessons of its own.
    pub async fn load_lessons(self) -> wire::Result<()> {
        let tag = self.tag.get_untracked();
        if tag != ENGLISH {
            _ = learn(tag, "lessons").await;
        }
        learn(ENGLISH, "lessons").await
    }
}
