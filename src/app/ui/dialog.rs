use leptos::{html, prelude::*};

use super::Button;
use crate::app::reactive::effect;

/// A modal dialog. Its content is built anew each time it opens.
#[component]
pub fn Dialog(open: RwSignal<bool>, title: String, children: ChildrenFn) -> impl IntoView {
    let element = NodeRef::<html::Dialog>::new();
    let is_open = Memo::new(move |_| open.get());
    let label = title.clone();
    let content = move || {
        is_open.get().then(|| {
            request_animation_frame(move || {
                _ = element.try_get_untracked().flatten().map(|dialog| dialog.show_modal())
            });
            view! {
                <header>
                    <h2>{title.clone()}</h2>
                    <Button label=t!(close) icon="close" class="icon-only" press=move || open.set(false) />
                </header>
                {children()}
            }
        })
    };
    effect(move || element.get().filter(|_| !is_open.get()).map(|dialog| dialog.close()));
    let on_backdrop = move |event: web_sys::MouseEvent| {
        if event_target::<web_sys::Element>(&event).tag_name() == "DIALOG" {
            open.set(false);
        }
    };
    view! {
        <dialog node_ref=element aria-label=label on:close=move |_: web_sys::Event| open.set(false) on:click=on_backdrop>
            <div class="sheet">{content}</div>
        </dialog>
    }
}
