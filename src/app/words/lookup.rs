//! The words are global, as in gettext, so that a timer or a socket can speak too.

use std::cell::{Cell, RefCell};

use fluent_bundle::{FluentArgs, FluentValue};
use leptos::prelude::window;
use rules::{Variant, clock::Timestamp};

use crate::play::catalogue::{Catalogue, ENGLISH};

thread_local! {
    pub(super) static CATALOGUE: RefCell<Catalogue> = RefCell::default();
    pub(super) static SPOKEN: Cell<&'static str> = const { Cell::new(ENGLISH) };
}

/// A number chooses a plural. A player's text stays text, even if it looks like one.
pub trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        (**self).value()
    }
}

impl Argument for str {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl Argument for $kind {
            fn value(&self) -> FluentValue<'_> {
                self.into()
            }
        }
    )*};
}

numbers!(u8, u32, i32, usize);

pub fn text(key: &str, variant: Option<Variant>, values: &[(&str, &dyn Argument)]) -> String {
    let mut arguments = FluentArgs::new();
    arguments.set("game", variant.map_or("", |variant| variant.key));
    for (name, argument) in values {
        arguments.set(*name, argument.value());
    }
    CATALOGUE.with_borrow(|catalogue| catalogue.text(SPOKEN.get(), key, &arguments)).unwrap_or_default()
}

/// In the browser's own form of the language, if it has one.
pub fn date(time: Timestamp) -> String {
    let browsers = window().navigator().language().filter(|tag| tag.starts_with(SPOKEN.get()));
    let language = browsers.as_deref().unwrap_or(SPOKEN.get());
    let date = js_sys::Date::new(&(time.0 as f64).into());
    date.to_locale_date_string(language, &wasm_bindgen::JsValue::UNDEFINED).into()
}
