use leptos::prelude::*;

use crate::app::{
    browser,
    online::Accounts,
    ui::{Aside, CopyButton},
};

/// Being on the screen is what lets a new code replace the one before it.
#[component]
pub fn RecoveryCode(code: String) -> impl IntoView {
    let accounts: Accounts = expect_context();
    let visible = browser::visibility();
    let shown = code.clone();
    Effect::new(move || {
        if visible.get() {
            accounts.confirm_code(shown.clone());
        }
    });
    view! {
        <Aside text=t!(keep_code) />
        <code class="secret">{code.clone()}</code>
        <CopyButton text=code label=t!(copy_code) />
    }
}
