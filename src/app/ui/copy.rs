use leptos::prelude::*;

use super::{Button, notice::Notices};

#[component]
pub fn CopyButton(#[prop(into)] text: Signal<String>, label: String) -> impl IntoView {
    let notices = Notices::get();
    let clipboard = || Some(window().navigator().clipboard()).filter(|clipboard| !clipboard.is_undefined());
    let copy = move || {
        let copying = clipboard().map(|clipboard| {
            wasm_bindgen_futures::JsFuture::from(clipboard.write_text(&text.get_untracked()))
        });
        leptos::task::spawn_local(async move {
            let is_copied = match copying {
                Some(copying) => copying.await.is_ok(),
                None => false,
            };
            notices.show(if is_copied { t!(copied) } else { t!(copy_by_hand) });
        });
    };
    view! { <Button label press=copy /> }
}
