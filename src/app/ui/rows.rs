use leptos::prelude::*;

use crate::api::route::Route;

/// One line of a list that leads somewhere.
#[derive(Clone)]
pub struct Row {
    pub to: Route,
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
                <a href=to.path() class=class>
                    <span><bdi>{title}</bdi> <small>{detail}</small></span>
                    <strong>{figure}</strong>
                </a>
            </li>
        }
    };
    view! { <ol class="rows" data-empty=empty>{move || rows.get().into_iter().map(row).collect_view()}</ol> }
}
