//! Fails the build unless every language has every text, and gives the page a constant for each key,
//! so that a misspelt key does not compile and an unused one is dead code.

use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    error::Error,
    fs,
    path::Path,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;
type Catalogue = BTreeMap<String, String>;

/// Read by this script, and not by the page.
const OWN_NAME: &str = "language_name";

fn read<T: serde::de::DeserializeOwned>(name: &str) -> Result<T> {
    let path = format!("locales/{name}.json");
    let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    Ok(serde_json::from_str(&text).map_err(|error| format!("{path}: {error}"))?)
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split(['{', '}']).skip(1).step_by(2).collect()
}

/// A language may have a game's own words, `key@twelve`, for other keys than English has.
fn check(name: &str, english: &Catalogue) -> Result<Catalogue> {
    let translated: Catalogue = read(name)?;
    if let Some(key) = english.keys().find(|&key| !translated.contains_key(key)) {
        return Err(format!("locales/{name}.json has no \"{key}\"").into());
    }
    for (key, text) in &translated {
        let original = english.get(key).or(english.get(key.split('@').next().unwrap_or_default()));
        if original.is_none_or(|original| placeholders(original) != placeholders(text)) {
            return Err(format!(
                "locales/{name}.json: \"{key}\" is unknown, or has other placeholders than in English"
            )
            .into());
        }
    }
    Ok(translated)
}

fn check_lessons_have_texts(english: &Catalogue) -> Result<()> {
    for lesson in read::<Vec<serde_json::Value>>("lessons")? {
        let parts = ["title", "text"].into_iter().chain(lesson.get("steps").map(|_| "task"));
        let mut keys = parts.map(|part| format!("{}_{part}", lesson["key"].as_str().unwrap_or_default()));
        if let Some(key) = keys.find(|key| !english.contains_key(key)) {
            return Err(format!("locales/lessons.en.json has no \"{key}\"").into());
        }
    }
    Ok(())
}

pub fn check_and_generate() -> Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let (english, english_lessons): (Catalogue, Catalogue) = (read("en")?, read("lessons.en")?);
    check_lessons_have_texts(&english_lessons)?;
    let mut languages = BTreeMap::new();
    for file in fs::read_dir("locales")? {
        let name = file?.file_name().to_string_lossy().into_owned();
        if let Some(code) = name.strip_suffix(".json").filter(|code| !code.starts_with("lessons")) {
            check(&format!("lessons.{code}"), &english_lessons)?;
            languages.insert(code.to_owned(), check(code, &english)?[OWN_NAME].clone());
        }
    }

    let out = env::var("OUT_DIR")?;
    let keys = english.keys().filter(|key| !key.contains('@') && *key != OWN_NAME);
    fs::write(
        Path::new(&out).join("keys.rs"),
        keys.map(|key| format!("pub const {key}: &str = {key:?};\n")).collect::<String>(),
    )?;
    Ok(fs::write(Path::new(&out).join("languages.rs"), format!("{:?}", Vec::from_iter(languages)))?)
}
