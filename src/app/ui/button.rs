use leptos::prelude::*;

/// A drawing from the sprite in `index.html`.
#[component]
pub fn Icon(#[prop(into)] name: Signal<&'static str>) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true">
            <use_ href=move || format!("#{}", name.get()) />
        </svg>
    }
}

/// A disabled button stays focusable, so that the keyboard does not lose its place.
#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] press: Callback<()>,
    #[prop(optional)] class: &'static str,
    #[prop(optional, into)] icon: Option<Signal<&'static str>>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=format!("button {class}")
            title=move || class.contains("icon-only").then(|| label.get())
            aria-disabled=move || disabled.get().then_some("true")
            on:click=move |_| {
                if !disabled.get_untracked() {
                    press.run(())
                }
            }
        >
            {icon.map(|name| view! { <Icon name /> })}
            <span>{label}</span>
        </button>
    }
}

/// A button that is there only at times.
#[component]
pub fn Offer(
    when: Signal<bool>,
    #[prop(into)] label: Signal<String>,
    #[prop(into)] press: Callback<()>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! {
        <Show when=move || when.get()>
            <Button label class press />
        </Show>
    }
}
