//! The interface's words, from the Fluent catalogues in `locales`.

mod language;
mod lookup;

pub use self::{
    language::{LANGUAGES, Language, fetch_locale_file},
    lookup::{date, text},
};

#[expect(non_upper_case_globals, reason = "they are spelled as in the catalogue")]
pub mod keys {
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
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
