//! The ways in: signing up, signing in, and a recovery code.

use leptos::prelude::*;

use super::{RecoveryCode, current_password, new_password};
use crate::{
    app::{
        online::Identity,
        router,
        ui::{Card, Field, Form, Link, Page, Submission},
    },
    wire::{Address, NewAccount, calls},
};

fn username(hint: Option<String>) -> Field {
    Field { label: t!(username), autocomplete: "username", hint }
}

#[component]
pub fn SignIn(next: Address) -> impl IntoView {
    let identity = Identity::get();
    let submit = Callback::new(move |form: Submission| {
        let ([name, password, _], next) = (form.values.clone(), next.path());
        form.send(calls::sign_in(name, password), move |account| {
            identity.set(Some(account.name));
            router::navigate(&next);
        });
    });
    view! {
        <Page title=t!(sign_in) class="narrow">
            <Card>
                <Form id="sign-in" fields=vec![username(None), current_password(t!(password))] action=t!(sign_in) submit />
            </Card>
            <Link to=Address::SignUp label=t!(new_here) class="button" />
            <Link to=Address::Recover label=t!(lost_access) class="button plain" />
        </Page>
    }
}

#[component]
pub fn SignUp(next: Address) -> impl IntoView {
    let created = RwSignal::new(None);
    let submit = Callback::new(move |form: Submission| {
        let [name, password, _] = form.values.clone();
        form.send(calls::sign_up(name, password), welcome(created));
    });
    let form = move || {
        let fields = vec![username(Some(t!(username_hint))), new_password(t!(password))];
        view! {
            <Card>
                <Form id="sign-up" fields action=t!(create_account) submit />
            </Card>
            <Link to=Address::SignIn label=t!(have_account) class="button plain" />
        }
    };
    view! { <UntilCode title=t!(sign_up) created next form /> }
}

#[component]
pub fn Recover(next: Address) -> impl IntoView {
    let created = RwSignal::new(None);
    let submit = Callback::new(move |form: Submission| {
        let [name, code, password] = form.values.clone();
        form.send(calls::recover(name, code, password), welcome(created));
    });
    let form = move || {
        let code = Field { label: t!(recovery_code), autocomplete: "off", hint: Some(t!(recovery_hint)) };
        view! {
            <Card>
                <Form id="recover" fields=vec![username(None), code, new_password(t!(new_password))] action=t!(set_password) submit />
            </Card>
        }
    };
    view! { <UntilCode title=t!(recover) created next form /> }
}

fn welcome(created: RwSignal<Option<NewAccount>>) -> impl FnOnce(NewAccount) {
    let identity = Identity::get();
    move |account| {
        identity.set(Some(account.name.clone()));
        created.set(Some(account));
    }
}

/// Shows a form, and then the recovery code that it earned.
#[component]
fn UntilCode(
    title: String,
    created: RwSignal<Option<NewAccount>>,
    next: Address,
    #[prop(into)] form: ViewFn,
) -> impl IntoView {
    let content = move || {
        let (Some(NewAccount { name, recovery_code }), next) = (created.get(), next.clone()) else {
            return form.run();
        };
        view! {
            <Card title=t!(welcome, name = name)>
                <RecoveryCode code=recovery_code />
                <Link to=next label=t!(code_is_kept) class="button primary" />
            </Card>
        }
        .into_any()
    };
    view! { <Page title class="narrow" shows_a_secret=true>{content}</Page> }
}
