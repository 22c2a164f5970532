use leptos::prelude::*;

use super::button::Icon;

pub fn set_title(page: &str) {
    document().set_title(&t!(page_title, page = page));
}

#[component]
pub fn Header(
    #[prop(optional)] title: Option<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <header class="site-header">
            <a href="/" class="brand" aria-label=t!(home_link)>
                <Icon name="logo" />
                <span>"zen2play"</span>
            </a>
            {title.map(|title| view! { <h1>{title}</h1> })}
            <div class="header-actions">{children.map(|children| children())}</div>
        </header>
    }
}
