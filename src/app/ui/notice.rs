//! A short message that appears over the page and goes by itself.

use std::time::Duration;

use leptos::prelude::*;

use crate::app::browser;

const SHOWN_FOR: Duration = Duration::from_secs(7);

#[derive(Clone, Copy)]
pub struct Notices(RwSignal<Option<String>>);

impl Notices {
    pub fn new() -> Notices {
        Notices(RwSignal::new(None))
    }

    pub fn show(self, text: String) {
        self.0.set(Some(text));
    }
}

#[component]
pub fn Notice() -> impl IntoView {
    let Notices(text) = expect_context();
    let visible = browser::visibility();
    Effect::new(move || {
        if text.read().is_some() && visible.get() {
            browser::after(SHOWN_FOR, move || text.set(None));
        }
    });
    view! {
        <div class="notice" role="alert">
            {move || text.get()}
        </div>
    }
}
