use leptos::{html, prelude::*};

use super::{button::Button, card::Aside};

/// A modal dialog. Its content is built anew each time it opens.
#[component]
pub fn Dialog(open: RwSignal<bool>, title: String, children: ChildrenFn) -> impl IntoView {
    let element = NodeRef::<html::Dialog>::new();
    let is_open = Memo::new(move |_| open.get());
    // It is shown only once its content is there to take the focus.
    let show = move || {
        if let Some(dialog) = element.try_get_untracked().flatten().filter(|_| is_open.get_untracked()) {
            _ = dialog.show_modal();
        }
    };
    let label = title.clone();
    let content = move || {
        is_open.get().then(|| {
            request_animation_frame(show);
            view! {
                <header>
                    <h2>{title.clone()}</h2>
                    <Button label=t!(close) icon="close" class="icon-only" press=move || open.set(false) />
                </header>
                {children()}
            }
        })
    };
    Effect::new(move || {
        if let Some(dialog) = element.get().filter(|_| !is_open.get()) {
            dialog.close();
        }
    });
    let on_close = move |event: web_sys::Event| {
        // The event comes late, when it may have been opened again.
        if !event_target::<web_sys::HtmlDialogElement>(&event).open() {
            open.set(false);
        }
    };
    let on_backdrop = move |event: web_sys::MouseEvent| {
        if event_target::<web_sys::Element>(&event).tag_name() == "DIALOG" {
            open.set(false);
        }
    };
    view! {
        <dialog node_ref=element aria-label=label on:close=on_close on:click=on_backdrop>
            <div class="sheet">{content}</div>
        </dialog>
    }
}

/// Asks once before something that cannot be taken back.
#[component]
pub fn Confirmation(
    open: RwSignal<bool>,
    title: String,
    #[prop(into)] text: Signal<Option<String>>,
    no: String,
    yes: String,
    #[prop(default = "danger")] class: &'static str,
    #[prop(into)] confirm: Callback<()>,
) -> impl IntoView {
    let agree = move || {
        open.set(false);
        confirm.run(());
    };
    view! {
        <Dialog open title>
            {move || text.get().map(|text| view! { <Aside text /> })}
            <footer>
                <Button label=no.clone() press=move || open.set(false) />
                <Button label=yes.clone() class press=agree />
            </footer>
        </Dialog>
    }
}
