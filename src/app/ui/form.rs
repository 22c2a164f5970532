//! A form of text fields that makes one call.

use futures_util::{FutureExt, future::LocalBoxFuture};
use leptos::{html, prelude::*};

use super::button::Button;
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

/// The fields' values, in their order.
pub type Typed = [String; 3];
pub type Submission = Action<Typed, wire::Result<()>>;

pub fn submission<F>(send: impl Fn(Typed) -> F + 'static) -> Submission
where
    F: Future<Output = wire::Result<()>> + 'static,
{
    // Boxed, so that Leptos's action is compiled once and not for each form.
    let send: Box<dyn Fn(&Typed) -> LocalBoxFuture<'static, _>> =
        Box::new(move |typed| send(typed.clone()).boxed_local());
    Action::new_local(send)
}

#[component]
fn TextField(id: String, field: Field, input: NodeRef<html::Input>) -> impl IntoView {
    let Field { label, autocomplete, hint } = field;
    let is_hidden = RwSignal::new(autocomplete.ends_with("password"));
    let toggle = (autocomplete == "new-password").then(|| {
        let label = Signal::derive(move || if is_hidden.get() { t!(show) } else { t!(hide) });
        view! { <Button label class="plain" press=move || is_hidden.update(|hidden| *hidden = !*hidden) /> }
    });
    let hint_id = format!("{id}-hint");
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <div>
                <input
                    node_ref=input
                    id=id
                    type=move || if is_hidden.get() { "password" } else { "text" }
                    autocomplete=autocomplete
                    autocapitalize="none"
                    spellcheck="false"
                    aria-describedby=hint_id.clone()
                    required
                />
                {toggle}
            </div>
            <p id=hint_id class="aside">
                {hint}
            </p>
        </div>
    }
}

#[component]
pub fn Form(
    /// Tells this form's fields from others on the page.
    id: &'static str,
    fields: Vec<Field>,
    label: String,
    #[prop(default = "primary")] class: &'static str,
    submit: Submission,
) -> impl IntoView {
    let is_busy = submit.pending();
    let inputs = [(); 3].map(|()| NodeRef::<html::Input>::new());
    let on_submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        if !is_busy.get_untracked() {
            submit.clear();
            submit.dispatch_local(
                inputs.map(|input| input.get_untracked().map(|it| it.value()).unwrap_or_default()),
            );
        }
    };
    // No password stays on the screen once it has done its work.
    Effect::new(move || {
        if submit.value().get() == Some(Ok(())) {
            inputs.iter().filter_map(NodeRef::get_untracked).for_each(|input| input.set_value(""));
        }
    });

    let asks_for_name = fields.iter().any(|field| field.autocomplete == "username");
    let problem = move || match submit.value().get()?.err()? {
        Error::WrongPassword if !asks_for_name => Some(t!(error_wrong_own_password)),
        error => Some(phrases::error(error)),
    };
    let text_field =
        |(place, field)| view! { <TextField id=format!("{id}-{place}") field input=inputs[place] /> };
    view! {
        <form class="form" on:submit=on_submit>
            {fields.into_iter().enumerate().map(text_field).collect_view()}
            <p class="problem" role="alert">
                {problem}
            </p>
            <button class=format!("button {class}") aria-disabled=move || is_busy.get().then_some("true")>
                {label}
            </button>
        </form>
    }
}
