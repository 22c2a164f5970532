use leptos::prelude::*;

use crate::app::{
    reactive::effect,
    ui::{Button, Dialog},
};

/// Asks once before it resigns.
#[component]
pub fn Resign(#[prop(into)] over: Signal<bool>, #[prop(into)] resign: Callback<()>) -> impl IntoView {
    let asking = RwSignal::new(false);
    effect(move || over.get().then(|| asking.set(false)));
    let confirm = move || {
        asking.set(false);
        resign.run(());
    };
    view! {
        <Button label=t!(resign) icon="flag" class="tool" disabled=over press=move || asking.set(true) />
        <Dialog open=asking title=t!(resign_question)>
            <footer>
                <Button label=t!(keep_playing) press=move || asking.set(false) />
                <Button label=t!(confirm_resign) class="danger" press=confirm />
            </footer>
        </Dialog>
    }
}
