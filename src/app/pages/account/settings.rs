use leptos::prelude::*;

use super::{RecoveryCode, current_password, new_password};
use crate::{
    app::{
        online::{self, Identity, Seeker, outbox},
        router,
        ui::{Aside, Button, Card, Dialog, Form, Link, Page, Submission, notice::Notices},
    },
    wire::{self, Address, calls},
};

#[component]
pub fn Settings() -> impl IntoView {
    let identity = Identity::get();
    view! {
        <Page title=t!(account) class="narrow">
            {move || match identity.name.get() {
                Some(name) => view! { <SignedIn name /> }.into_any(),
                None => view! { <Link to=Address::SignIn label=t!(sign_in) class="button primary" /> }.into_any(),
            }}
        </Page>
    }
}

#[component]
fn SignedIn(name: String) -> impl IntoView {
    let (identity, seeker, notices) = (Identity::get(), Seeker::get(), Notices::get());
    let (renewing, deleting) = (RwSignal::new(false), RwSignal::new(false));
    let leave = move |()| {
        seeker.wanted.set(None);
        identity.set(None);
        router::navigate(&Address::Home.path());
    };
    let change = Callback::new(move |form: Submission| {
        let [password, new_password, _] = form.values.clone();
        form.send(calls::change_password(password, new_password), move |()| {
            identity.set(identity.name.get_untracked());
            notices.show(t!(password_changed));
        });
    });
    let delete = Callback::new(move |form: Submission| {
        let ([password, ..], name) = (form.values.clone(), name.clone());
        form.send(calls::delete_account(password), move |()| {
            outbox::forget(&name);
            notices.show(t!(account_deleted));
            leave(());
        });
    });
    view! {
        <Button label=t!(sign_out) press=move || online::call_or_tell(calls::sign_out(), leave) />
        <Card title=t!(change_password)>
            <Form id="change" fields=vec![current_password(t!(current_password)), new_password(t!(new_password))] action=t!(set_password) submit=change />
        </Card>
        <Button label=t!(renew_code) press=move || renewing.set(true) />
        <Card title=t!(your_data)>
            <a class="button" href=format!("{}/export", wire::PREFIX) download="zen2play.json">{t!(export_everything)}</a>
            <a class="button" href=format!("{}/export-games", wire::PREFIX) download="zen2play.pgn">{t!(export_games)}</a>
            <Button label=t!(delete_account) press=move || deleting.set(true) />
        </Card>
        <Dialog open=renewing title=t!(recovery_code)>
            <Renewal />
        </Dialog>
        <Dialog open=deleting title=t!(delete_account)>
            <Aside text=t!(delete_warning) />
            <Form id="delete" fields=vec![current_password(t!(password))] action=t!(confirm_delete) class="danger" submit=delete />
        </Dialog>
    }
}

#[component]
fn Renewal() -> impl IntoView {
    let code = RwSignal::new(None);
    let submit = Callback::new(move |form: Submission| {
        let [password, ..] = form.values.clone();
        form.send(calls::renew_recovery_code(password), move |renewed| code.set(Some(renewed)));
    });
    let content = move || match code.get() {
        Some(code) => view! { <RecoveryCode code /> }.into_any(),
        None => view! {
            <Aside text=t!(renew_code_text) />
            <Form id="renew" fields=vec![current_password(t!(password))] action=t!(make_code) submit />
        }
        .into_any(),
    };
    view! { <div class="form">{content}</div> }
}
