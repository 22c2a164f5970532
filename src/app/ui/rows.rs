use leptos::prelude::*;

/// One line of a list, and the path that it leads to.
#[derive(Clone)]
pub struct Row {
    pub to: Option<String>,
    pub title: String,
    pub detail: String,
    pub figure: String,
    pub class: &'static str,
}

#[component]
pub fn Rows(#[prop(into)] rows: Signal<Vec<Row>>, empty: String) -> impl IntoView {
    let row = |Row { to, title, detail, figure, class }| {
        view! {
            <li>
                <a href=to class=class>
                    <span>{title} <small>{detail}</small></span>
                    <strong>{figure}</strong>
                </a>
            </li>
        }
    };
    view! { <ol class="rows" data-empty=empty>{move || rows.get().into_iter().map(row).collect_view()}</ol> }
}
