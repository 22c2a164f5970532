use leptos::prelude::*;

#[component]
pub fn Card(#[prop(optional)] title: Option<String>, children: Children) -> impl IntoView {
    view! { <section class="card form">{title.map(|title| view! { <h2>{title}</h2> })} {children()}</section> }
}

#[component]
pub fn Aside(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <p class="aside">{text}</p> }
}
