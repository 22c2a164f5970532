use leptos::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use super::acceptance::Acceptance;
use crate::{
    app::{
        browser,
        frame::{Page, sign_in_path},
        online::{Connection, Identity, Server},
        phrases,
        ui::{Aside, Button, Card, CopyButton, QrCode, use_go},
    },
    calls,
    wire::{Address, Error, GameId, InvitationView},
};

#[component]
pub fn Invitation(id: GameId, invitation: InvitationView) -> impl IntoView {
    let identity: Identity = expect_context();
    let connection: Connection = expect_context();
    let title = t!(invitation_from, name = invitation.host);
    let content = move || {
        let name = identity.name.get();
        let invitation = invitation.clone();
        if name.as_ref() == Some(&invitation.host) {
            view! { <Hosting id invitation /> }.into_any()
        } else {
            view! { <Invited id invitation has_account=name.is_some() /> }.into_any()
        }
    };
    view! {
        <Page title class="narrow">
            <p class="problem" role="status">
                {move || connection.is_lost.get().then(|| t!(reconnecting))}
            </p>
            {content}
        </Page>
    }
}

/// Opens the system's share sheet, on a device that has one.
#[component]
fn ShareButton(link: String, title: String) -> impl IntoView {
    let has_sheet = js_sys::Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false);
    let share = move || {
        let shared = ShareData::new();
        shared.set_title(&title);
        shared.set_url(&link);
        let sharing = JsFuture::from(window().navigator().share_with_data(&shared));
        // Closing the sheet counts as a failure.
        leptos::task::spawn_local(async move { _ = sharing.await });
    };
    has_sheet.then(|| view! { <Button label=t!(share_link) class="primary" press=share /> })
}

#[component]
fn Hosting(id: GameId, invitation: InvitationView) -> impl IntoView {
    let server: Server = expect_context();
    let go = use_go();
    let link = browser::full_link(&Address::Game(id).path());
    let withdraw = server.command(move || async move {
        calls::withdraw(id).await?;
        go.try_run(Address::Online.path());
        Ok(())
    });
    view! {
        <Card title=phrases::terms(invitation.pool, invitation.rated)>
            <Aside text=t!(send_link) />
            <code class="secret">{link.clone()}</code>
            <div class="links even">
                <ShareButton link=link.clone() title=t!(invitation_from, name = invitation.host) />
                <CopyButton text=link.clone() label=t!(copy_link) />
            </div>
            <QrCode link />
            {invitation.rated.then(|| view! { <Aside text=t!(rated_invitation_text) /> })}
            <Button label=t!(withdraw) class="plain" press=move || withdraw.run() />
        </Card>
    }
}

#[component]
fn Invited(id: GameId, invitation: InvitationView, has_account: bool) -> impl IntoView {
    let InvitationView { host, pool, rated: offered_rated } = invitation;
    let connection: Connection = expect_context();
    let acceptance = Acceptance::new(id);
    let hindrance = Memo::new(move |_| acceptance.hindrance.get());
    let is_capped = Memo::new(move |was_capped| match &*connection.you.read() {
        Some(you) => offered_rated && has_account && !you.invitation_rated,
        None => was_capped == Some(&true),
    });
    move || {
        let rated = offered_rated && !is_capped.get();
        let note = match (hindrance.get(), has_account, offered_rated) {
            (Some(Error::HostIsAway), ..) => t!(waiting_for_host, name = host),
            (Some(_), ..) => t!(reconnecting),
            _ if is_capped.get() => t!(rated_limit_reached),
            (_, false, true) => t!(queue_needs_account),
            (_, false, false) => t!(guest_welcome),
            _ => t!(colours_at_random),
        };
        let is_waiting = hindrance.get().is_some();
        let action = if is_waiting {
            view! { <Button label=t!(cancel) press=move || acceptance.withdraw() /> }.into_any()
        } else if has_account || !offered_rated {
            let accept = move || acceptance.give(rated);
            view! { <Button label=t!(accept_invitation) class="primary" press=accept /> }.into_any()
        } else {
            view! {
                <a class="button primary" href=sign_in_path(Address::SignIn)>
                    {t!(sign_in_to_accept)}
                </a>
            }
            .into_any()
        };
        view! {
            <Card title=phrases::terms(pool, rated)>
                <div class:seeking=is_waiting role="status">
                    <Aside text=note />
                </div>
                {action}
            </Card>
        }
    }
}
