//! A short message that appears over the page and goes by itself.

use std::time::Duration;

use leptos::prelude::*;

use crate::app::{browser, reactive::effect, service};

const SHOWN_FOR: Duration = Duration::from_secs(7);

#[derive(Clone, Copy)]
pub struct Notices(RwSignal<Option<String>>);

pub fn provide() {
    service::provide(Notices(RwSignal::new(None)));
}

impl Notices {
    pub fn get() -> Notices {
        service::get()
    }

    pub fn show(self, text: String) {
        self.0.set(Some(text));
    }
}

#[component]
pub fn Notice() -> impl IntoView {
    let Notices(text) = Notices::get();
    effect(move || text.read().is_some().then(|| browser::after(SHOWN_FOR, move || text.set(None))));
    view! { <div class="notice" role="alert">{move || text.get()}</div> }
}
