mod entry;
mod settings;

use leptos::prelude::*;

pub use self::entry::{Recover, SignIn, SignUp};
pub use self::settings::Settings;

use crate::{
    app::ui::{Aside, CopyButton, Field},
    wire::PASSWORD_LENGTH,
};

fn current_password(label: String) -> Field {
    Field { label, autocomplete: "current-password", hint: None }
}

fn new_password(label: String) -> Field {
    Field {
        label,
        autocomplete: "new-password",
        hint: Some(t!(password_hint, fewest = PASSWORD_LENGTH.start())),
    }
}

#[component]
fn RecoveryCode(code: String) -> impl IntoView {
    view! {
        <Aside text=t!(keep_code) />
        <code class="secret">{code.clone()}</code>
        <CopyButton text=code label=t!(copy_code) />
    }
}
