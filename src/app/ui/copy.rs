use leptos::{html, prelude::*};
use wasm_bindgen_futures::JsFuture;

use super::{button::Button, notice::Notices};

/// Browsers have a clipboard only under https, and may refuse it there.
async fn copy(text: String) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(&text)).await.is_ok()
}

#[component]
pub fn CopyButton(#[prop(into)] text: Signal<String>, label: String) -> impl IntoView {
    let notices: Notices = expect_context();
    let by_hand = RwSignal::new(false);
    let press = move || {
        let copying = copy(text.get_untracked());
        leptos::task::spawn_local(async move {
            let is_copied = copying.await;
            by_hand.set(!is_copied);
            notices.show(if is_copied { t!(copied) } else { t!(copy_by_hand) });
        });
    };
    let field = NodeRef::<html::Input>::new();
    Effect::new(move || {
        if let Some(field) = field.get() {
            _ = field.focus();
            field.select();
        }
    });
    let name = label.clone();
    view! {
        <Button label press />
        <Show when=move || by_hand.get()>
            <input
                node_ref=field
                class="by-hand"
                readonly
                aria-label=name.clone()
                value=text
                prop:value=text
            />
        </Show>
    }
}
