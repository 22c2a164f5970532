use leptos::prelude::*;

use crate::app::ui::{Button, Confirmation};

/// Asks once before it resigns.
#[component]
pub fn Resign(
    #[prop(optional)] over: Signal<bool>,
    /// Until both sides have moved, resigning is aborting.
    has_begun: Signal<bool>,
    #[prop(into)] resign: Callback<()>,
) -> impl IntoView {
    let asking = RwSignal::new(false);
    let is_over = Memo::new(move |_| over.get());
    Effect::new(move || {
        if is_over.get() {
            asking.set(false);
        }
    });
    let text = Signal::derive(move || (!has_begun.get()).then(|| t!(resign_aborts)));
    view! {
        <Button label=t!(resign) icon="flag" class="tool" disabled=over press=move || asking.set(true) />
        <Confirmation
            open=asking
            title=t!(resign_question)
            text
            no=t!(keep_playing)
            yes=t!(confirm_resign)
            confirm=resign
        />
    }
}
