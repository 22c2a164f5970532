//! Gives the page the list of languages, and a constant for each English text, so that a misspelt key
//! does not compile and an unused one is dead code.

use std::{collections::BTreeMap, env, error::Error, fs, path::Path};

use fluent_syntax::{
    ast::{Entry, PatternElement},
    parser,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Read by this script, and not by the page.
const OWN_NAME: &str = "language_name";

/// Each key, with its text if that is plain.
fn read(language: &str) -> Result<BTreeMap<String, Option<String>>> {
    let path = format!("locales/{language}/site.ftl");
    let source = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    let resource = parser::parse(source).map_err(|(_, errors)| format!("{path}: {}", errors[0]))?;
    let mut texts = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let plain = match message.value.and_then(|pattern| pattern.elements.into_iter().next()) {
            Some(PatternElement::TextElement { value }) => Some(value),
            _ => None,
        };
        texts.insert(message.id.name, plain);
    }
    Ok(texts)
}

pub fn generate() -> Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut languages = BTreeMap::new();
    for folder in fs::read_dir("locales")? {
        let folder = folder?;
        if folder.file_type()?.is_dir() {
            let tag = folder.file_name().to_string_lossy().into_owned();
            let name =
                read(&tag)?.remove(OWN_NAME).flatten().ok_or(format!("locales/{tag} has no {OWN_NAME}"))?;
            languages.insert(tag, name);
        }
    }

    let keys = read("en")?.into_keys().filter(|key| key != OWN_NAME);
    let constants: String = keys.map(|key| format!("pub const {key}: &str = {key:?};\n")).collect();
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("keys.rs"), constants)?;
    Ok(fs::write(Path::new(&out).join("languages.rs"), format!("{:?}", Vec::from_iter(languages)))?)
}
