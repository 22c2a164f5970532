use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use fluent_bundle::FluentArgs;
use fluent_syntax::{ast::Entry, parser, serializer};
use zen2play::play::{
    catalogue::{Catalogue, negotiate},
    lesson::Lesson,
};

/// Any other language may leave texts to English.
const COMPLETE: [&str; 2] = ["de", "tr"];
const PARTS: [&str; 2] = ["site", "lessons"];
const LOCALES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/locales");

fn source(language: &str, part: &str) -> String {
    fs::read_to_string(format!("{LOCALES}/{language}/{part}.ftl")).unwrap_or_default()
}

/// Each key with the values that it shows. Every text may choose by game.
fn messages(language: &str, part: &str) -> BTreeMap<String, BTreeSet<String>> {
    let resource =
        parser::parse(source(language, part)).unwrap_or_else(|(_, errors)| panic!("{language}: {errors:?}"));
    let variables = |entry: &Entry<String>| {
        let text = serializer::serialize(&fluent_syntax::ast::Resource { body: vec![entry.clone()] });
        let names = text.split("{ $").skip(1).map(|rest| rest.split(' ').next().unwrap().to_owned());
        names.filter(|name| name != "game" || text.contains("{ $game }")).collect()
    };
    let keyed = resource.body.iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name.clone(), variables(entry))),
        _ => None,
    });
    keyed.collect()
}

#[test]
fn german_and_turkish_are_complete_and_no_language_has_a_text_that_english_lacks() {
    let folders = fs::read_dir(LOCALES).unwrap().map(Result::unwrap).filter(|entry| entry.path().is_dir());
    let mut languages = BTreeSet::from_iter(folders.map(|folder| folder.file_name().into_string().unwrap()));
    languages.extend(COMPLETE.map(str::to_owned));
    for (language, part) in languages.iter().flat_map(|language| PARTS.map(|part| (language, part))) {
        let english = messages("en", part);
        let translated = messages(language, part);
        for (key, variables) in &translated {
            assert_eq!(Some(variables), english.get(key), "{language}: {key}");
        }
        if COMPLETE.contains(&language.as_str()) {
            let missing = Vec::from_iter(english.keys().filter(|key| !translated.contains_key(*key)));
            assert!(missing.is_empty(), "{language} lacks {missing:?}");
        }
    }
}

#[test]
fn every_lesson_has_its_texts() {
    let english = messages("en", "lessons");
    for lesson in serde_json::from_str::<Vec<Lesson>>(include_str!("../locales/lessons.json")).unwrap() {
        let parts = ["title", "text"].into_iter().chain((!lesson.steps.is_empty()).then_some("task"));
        for key in parts.map(|part| format!("{}_{part}", lesson.key)) {
            assert!(english.contains_key(&key), "{key}");
        }
    }
}

#[test]
fn a_language_has_its_own_plurals_and_english_for_what_it_lacks() {
    let mut catalogue = Catalogue::default();
    catalogue.add("en", source("en", "site"));
    let polish = "turn_count = { $count ->\n [one] ruch\n [few] ruchy\n *[many] ruchów\n}\nbroken = {\n";
    catalogue.add("pl", polish.to_owned());
    let text = |language, key, count: u32| {
        catalogue.text(language, key, &FluentArgs::from_iter([("count", count)])).unwrap()
    };
    assert_eq!([1, 22, 25].map(|count| text("pl", "turn_count", count)), ["ruch", "ruchy", "ruchów"]);
    assert_eq!([1, 2].map(|count| text("en", "turn_count", count)), ["1 turn", "2 turns"]);
    assert_eq!(text("pl", "minutes", 10), "10 min");
}

#[test]
fn a_regional_tag_finds_its_own_language_or_the_nearest() {
    let offered = ["de", "en", "pt", "pt-BR", "zh-TW"];
    for (wanted, found) in [
        ("pt-BR en", Some("pt-BR")),
        ("pt-br", Some("pt-BR")),
        ("pt-PT en", Some("pt")),
        ("de-AT", Some("de")),
        ("fr ?? en-GB de", Some("en")),
        ("zh-TW", Some("zh-TW")),
        ("fr", None),
    ] {
        assert_eq!(
            negotiate(&Vec::from_iter(wanted.split(' ').map(str::to_owned)), &offered),
            found,
            "{wanted}"
        );
    }
}
