use leptos::prelude::*;

use super::{
    export::ExportLink,
    fields::{current_password, new_password},
    recovery_code::RecoveryCode,
};
use crate::{
    app::{
        frame::{Page, sign_in_path},
        online::{Accounts, Connection, Identity, Server},
        ui::{Aside, Button, Card, Confirmation, Dialog, Form, Notices, Typed, submission, use_go},
    },
    wire::Address,
};

#[component]
pub fn Settings() -> impl IntoView {
    let identity: Identity = expect_context();
    let go = use_go();
    let sign_in = || {
        view! {
            <a class="button primary" href=sign_in_path(Address::SignIn)>
                {t!(sign_in)}
            </a>
        }
    };
    let leave = Callback::new(move |()| go.run(Address::Home.path()));
    view! {
        <Page title=t!(account) class="narrow">
            <Show when=move || identity.name.read().is_some() fallback=sign_in>
                <SignOut leave />
                <PasswordChange />
                <CodeRenewal />
                <Card title=t!(your_data)>
                    <ExportLink call="export" file="zen2play.json" label=t!(export_everything) />
                    <ExportLink call="export-games" file="zen2play.pgn" label=t!(export_games) />
                    <Deletion leave />
                </Card>
            </Show>
        </Page>
    }
}

#[component]
fn SignOut(leave: Callback<()>) -> impl IntoView {
    let accounts: Accounts = expect_context();
    let connection: Connection = expect_context();
    let server: Server = expect_context();
    let sign_out = server.command(move || async move {
        accounts.sign_out().await?;
        leave.try_run(());
        Ok(())
    });
    let asking = RwSignal::new(false);
    let press = move || {
        // Until the socket has spoken, a game whose end has not been seen may still be live.
        let is_playing = match &*connection.you.read_untracked() {
            Some(you) => you.live_game.is_some(),
            None => connection.unseen_game.read_untracked().is_some(),
        };
        if is_playing { asking.set(true) } else { sign_out.run() }
    };
    view! {
        <Button label=t!(sign_out) press />
        <Confirmation
            open=asking
            title=t!(sign_out)
            text=Some(t!(sign_out_in_game))
            no=t!(cancel)
            yes=t!(confirm_sign_out)
            confirm=move || sign_out.run()
        />
    }
}

#[component]
fn PasswordChange() -> impl IntoView {
    let accounts: Accounts = expect_context();
    let notices: Notices = expect_context();
    let submit = submission(move |[password, new_password, _]: Typed| async move {
        accounts.change_password(password, new_password).await?;
        notices.show(t!(password_changed));
        Ok(())
    });
    let fields = vec![current_password(t!(current_password)), new_password(t!(new_password))];
    view! {
        <Card title=t!(change_password)>
            <Form id="change" fields label=t!(set_password) submit />
        </Card>
    }
}

#[component]
fn CodeRenewal() -> impl IntoView {
    let accounts: Accounts = expect_context();
    let open = RwSignal::new(false);
    // A code that comes after the dialog was closed, or that a reload interrupted, opens it again.
    Effect::new(move || {
        if accounts.new_code.read().is_some() {
            open.set(true);
        }
    });
    let submit = submission(move |[password, ..]: Typed| accounts.renew_code(password));
    let finish = move || {
        open.set(false);
        accounts.forget_code();
    };
    let content = move || match accounts.new_code.get() {
        Some(code) => view! {
            <RecoveryCode code />
            <Button label=t!(code_is_kept) class="primary" press=finish />
        }
        .into_any(),
        None => view! {
            <Aside text=t!(renew_code_text) />
            <Form id="renew" fields=vec![current_password(t!(password))] label=t!(make_code) submit />
        }
        .into_any(),
    };
    view! {
        <Button label=t!(renew_code) press=move || open.set(true) />
        <Dialog open title=t!(recovery_code)>
            <div class="form">{content}</div>
        </Dialog>
    }
}

#[component]
fn Deletion(leave: Callback<()>) -> impl IntoView {
    let accounts: Accounts = expect_context();
    let open = RwSignal::new(false);
    let submit = submission(move |[password, ..]: Typed| async move {
        accounts.delete(password).await?;
        leave.try_run(());
        Ok(())
    });
    let fields = || vec![current_password(t!(password))];
    view! {
        <Button label=t!(delete_account) press=move || open.set(true) />
        <Dialog open title=t!(delete_account)>
            <Aside text=t!(delete_warning) />
            <Form id="delete" fields=fields() label=t!(confirm_delete) class="danger" submit />
        </Dialog>
    }
}
