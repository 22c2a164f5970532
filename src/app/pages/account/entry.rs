//! The ways in: signing up, signing in, and a recovery code.

use leptos::prelude::*;
use leptos_router::hooks::use_query_map;

use super::{
    fields::{current_password, new_password, username},
    recovery_code::RecoveryCode,
};
use crate::{
    app::{
        frame::{Page, sign_in_path},
        online::{Accounts, Identity},
        ui::{Card, Field, Form, Typed, submission, use_go},
    },
    wire::Address,
};

/// Where to go after signing in. It is always a page of this site.
fn next_path() -> String {
    let asked = use_query_map().read_untracked().get("next");
    asked.and_then(|path| Address::parse(&path)).unwrap_or(Address::Online).path()
}

#[component]
pub fn SignIn() -> impl IntoView {
    let accounts: Accounts = expect_context();
    let go = use_go();
    let next = next_path();
    let submit = submission(move |[name, password, _]: Typed| {
        let next = next.clone();
        async move {
            accounts.sign_in(name, password).await?;
            go.try_run(next);
            Ok(())
        }
    });
    let fields = vec![username(None), current_password(t!(password))];
    view! {
        <Page title=t!(sign_in) class="narrow">
            <Card>
                <Form id="sign-in" fields label=t!(sign_in) submit />
            </Card>
            <a class="button" href=sign_in_path(Address::SignUp)>
                {t!(new_here)}
            </a>
            <a class="button plain" href=sign_in_path(Address::Recover)>
                {t!(lost_access)}
            </a>
        </Page>
    }
}

#[component]
pub fn SignUp() -> impl IntoView {
    let accounts: Accounts = expect_context();
    let submit = submission(move |[name, password, _]: Typed| accounts.sign_up(name, password));
    let fields = || vec![username(Some(t!(username_hint))), new_password(t!(password))];
    view! {
        <UntilCode title=t!(sign_up)>
            <Card>
                <Form id="sign-up" fields=fields() label=t!(create_account) submit />
            </Card>
            <a class="button plain" href=sign_in_path(Address::SignIn)>
                {t!(have_account)}
            </a>
        </UntilCode>
    }
}

#[component]
pub fn Recover() -> impl IntoView {
    let accounts: Accounts = expect_context();
    let submit = submission(move |[name, code, password]: Typed| accounts.recover(name, code, password));
    let code = || Field { label: t!(recovery_code), autocomplete: "off", hint: Some(t!(recovery_hint)) };
    let fields = move || vec![username(None), code(), new_password(t!(new_password))];
    view! {
        <UntilCode title=t!(recover)>
            <Card>
                <Form id="recover" fields=fields() label=t!(set_password) submit />
            </Card>
        </UntilCode>
    }
}

/// Shows a form, and then the recovery code that it earned.
#[component]
fn UntilCode(title: String, children: ChildrenFn) -> impl IntoView {
    let accounts: Accounts = expect_context();
    let identity: Identity = expect_context();
    let content = move || {
        let Some(code) = accounts.new_code.get() else { return children() };
        let name = identity.name.get_untracked().unwrap_or_default();
        view! {
            <Card title=t!(welcome, name = name)>
                <RecoveryCode code />
                <Continue />
            </Card>
        }
        .into_any()
    };
    view! {
        <Page title class="narrow">
            {content}
        </Page>
    }
}

/// The code goes only with the page, so that the form does not come back for a moment.
#[component]
fn Continue() -> impl IntoView {
    let accounts: Accounts = expect_context();
    let is_kept = ArcStoredValue::new(false);
    let was_kept = is_kept.clone();
    on_cleanup(move || {
        if was_kept.get_value() {
            accounts.forget_code();
        }
    });
    view! {
        <a class="button primary" href=next_path() on:click=move |_| is_kept.set_value(true)>
            {t!(code_is_kept)}
        </a>
    }
}
