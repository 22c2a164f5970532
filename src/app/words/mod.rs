//! The interface's words, from the catalogues in `locales`. A text holds `{name}` where a value goes,
//! and `key@twelve` replaces `key` in a game that has words of its own.

pub mod language;

use std::cell::RefCell;

use rules::Variant;

type Catalogue = std::collections::BTreeMap<String, String>;

#[expect(non_upper_case_globals, reason = "they are spelled as in the catalogue")]
pub mod keys {
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

thread_local! {
    static CATALOGUE: RefCell<Catalogue> = RefCell::default();
}

/// Adds the texts of a catalogue, in place of any that have the same keys.
fn learn(json: &str) -> Option<()> {
    let texts: Catalogue = serde_json::from_str(json).ok()?;
    CATALOGUE.with_borrow_mut(|catalogue| {
        texts.into_iter().for_each(|(key, text)| drop(catalogue.insert(key, text)))
    });
    Some(())
}

/// `t!(key)`, `t!(key, name = value)` or, for a game's own words, `t!(variant; key, …)`.
macro_rules! t {
    ($key:ident $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::app::words::text($crate::app::words::keys::$key, None, &[$((stringify!($name), &$value)),*])
    };
    ($variant:expr; $key:ident $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::app::words::text($crate::app::words::keys::$key, Some($variant), &[$((stringify!($name), &$value)),*])
    };
}

pub fn text(key: &str, variant: Option<Variant>, values: &[(&str, &dyn ToString)]) -> String {
    let template = CATALOGUE.with_borrow(|catalogue| {
        variant.and_then(|variant| catalogue.get(&format!("{key}@{variant}"))).or(catalogue.get(key)).cloned()
    });
    // One pass, so that braces in a player's name stay as they are.
    let mut text = String::new();
    for (place, part) in template.as_deref().unwrap_or(key).split(['{', '}']).enumerate() {
        match values.iter().find(|(name, _)| place % 2 == 1 && *name == part) {
            Some((_, value)) => text.push_str(&value.to_string()),
            None => text.push_str(part),
        }
    }
    text
}
