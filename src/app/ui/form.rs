//! A form of text fields that makes one call.

use leptos::{html, prelude::*};

use crate::{
    app::phrases,
    wire::{self, Error},
};

#[derive(Clone)]
pub struct Field {
    pub label: String,
    /// As in HTML, where it also tells a password manager what the field is.
    pub autocomplete: &'static str,
    pub hint: Option<String>,
}

/// What was typed, and the way to report how the call went.
#[derive(Clone)]
pub struct Submission {
    pub values: [String; 3],
    is_busy: RwSignal<bool>,
    error: RwSignal<Option<Error>>,
}

impl Submission {
    pub fn send<T>(
        self,
        request: impl Future<Output = wire::Result<T>> + 'static,
        then: impl FnOnce(T) + 'static,
    ) {
        crate::app::online::call(request, move |answer| {
            self.is_busy.set(false);
            answer.map_or_else(|error| self.error.set(Some(error)), then);
        });
    }
}

#[component]
pub fn Form(
    /// Tells this form's fields from others on the page.
    id: &'static str,
    fields: Vec<Field>,
    action: String,
    #[prop(default = "primary")] class: &'static str,
    submit: Callback<Submission>,
) -> impl IntoView {
    let (is_busy, error) = (RwSignal::new(false), RwSignal::new(None));
    let asks_for_name = fields.iter().any(|field| field.autocomplete == "username");
    let explain = move |error| match error {
        Error::WrongPassword if !asks_for_name => t!(error_wrong_own_password),
        error => phrases::error(error),
    };
    let inputs = [(); 3].map(|()| NodeRef::<html::Input>::new());
    let field = |(place, Field { label, autocomplete, hint }): (usize, Field)| {
        let (input_id, hint_id) = (format!("{id}-{place}"), format!("{id}-{place}-hint"));
        view! {
            <div class="field">
                <label for=input_id.clone()>{label}</label>
                <input
                    node_ref=inputs[place]
                    id=input_id
                    type=if autocomplete.ends_with("password") { "password" } else { "text" }
                    autocomplete=autocomplete
                    autocapitalize="none"
                    spellcheck="false"
                    aria-describedby=hint_id.clone()
                    required
                />
                <p id=hint_id class="aside">{hint}</p>
            </div>
        }
    };
    let on_submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        if !is_busy.get_untracked() {
            is_busy.set(true);
            error.set(None);
            let values =
                inputs.map(|input| input.get_untracked().map(|input| input.value()).unwrap_or_default());
            submit.run(Submission { values, is_busy, error });
        }
    };
    view! {
        <form class="form" on:submit=on_submit>
            {fields.into_iter().enumerate().map(field).collect_view()}
            <p class="problem" role="alert">{move || error.get().map(explain)}</p>
            <button class=format!("button {class}") aria-disabled=move || is_busy.get().then_some("true")>{action}</button>
        </form>
    }
}
