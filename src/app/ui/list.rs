use leptos::prelude::*;

/// One line of a list, and the path that it leads to.
#[derive(Clone, Default)]
pub struct ListItem {
    pub to: Option<String>,
    pub title: String,
    pub detail: String,
    pub figure: String,
    pub class: &'static str,
}

#[component]
pub fn List(#[prop(into)] items: Signal<Vec<ListItem>>, #[prop(optional)] empty: String) -> impl IntoView {
    let line = |ListItem { to, title, detail, figure, class }| {
        view! {
            <li>
                <a href=to class=class>
                    <span>{title} <small>{detail}</small></span>
                    <strong>{figure}</strong>
                </a>
            </li>
        }
    };
    view! {
        <ol class="rows" data-empty=empty>
            {move || items.get().into_iter().map(line).collect_view()}
        </ol>
    }
}
