//! The interface's words, from the catalogue in `locales`. A text holds `{name}` where a value goes,
//! and `key@twelve` replaces `key` in a game that has words of its own.

use std::{collections::BTreeMap, sync::LazyLock};

use rules::Variant;

#[derive(Clone, Copy)]
pub struct Key(&'static str);

#[expect(non_upper_case_globals, reason = "they are spelled as in the catalogue")]
pub mod keys {
    use super::Key;
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

static CATALOGUE: LazyLock<BTreeMap<String, String>> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../locales/en.json")).unwrap_or_default());

/// `t!(key)`, `t!(key, name = value)` or, for a game's own words, `t!(variant; key, …)`.
macro_rules! t {
    ($key:ident $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::app::words::text($crate::app::words::keys::$key, None, &[$((stringify!($name), &$value)),*])
    };
    ($variant:expr; $key:ident $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::app::words::text($crate::app::words::keys::$key, Some($variant), &[$((stringify!($name), &$value)),*])
    };
}

pub fn text(Key(key): Key, variant: Option<Variant>, values: &[(&str, &dyn ToString)]) -> String {
    let own = variant.and_then(|variant| CATALOGUE.get(&format!("{key}@{variant}")));
    let template = own.or(CATALOGUE.get(key)).map_or(key, String::as_str);
    // One pass, so that braces in a player's name stay as they are.
    let mut text = String::new();
    for (place, part) in template.split(['{', '}']).enumerate() {
        match values.iter().find(|(name, _)| place % 2 == 1 && *name == part) {
            Some((_, value)) => text.push_str(&value.to_string()),
            None => text.push_str(part),
        }
    }
    text
}
