use leptos::prelude::*;

use crate::{
    api::{GameId, InvitationView, calls, route::Route},
    app::{
        online::{self, Connection, Identity},
        phrases, router,
        ui::{Aside, Button, Card, CopyButton, Link, Page, notice::Notices},
    },
};

#[component]
pub fn Invitation(id: GameId, invitation: InvitationView) -> impl IntoView {
    let (identity, title) = (Identity::get(), t!(invitation_from, name = invitation.host));
    let content = move || {
        let (name, invitation) = (identity.name.get(), invitation.clone());
        if name.as_ref() == Some(&invitation.host) {
            view! { <Hosting id invitation /> }.into_any()
        } else {
            view! { <Invited id invitation has_account=name.is_some() /> }.into_any()
        }
    };
    view! { <Page title class="narrow">{content}</Page> }
}

#[component]
fn Hosting(id: GameId, invitation: InvitationView) -> impl IntoView {
    let link = location().origin().unwrap_or_default() + &Route::Game(id).path();
    let withdraw =
        move || online::call_or_tell(calls::withdraw(id), |()| router::navigate(&Route::Online.path()));
    view! {
        <Card title=phrases::terms(invitation.pool, invitation.rated)>
            <Aside text=t!(send_link) />
            <code class="secret">{link.clone()}</code>
            <CopyButton text=link label=t!(copy_link) />
            {invitation.rated.then(|| view! { <Aside text=t!(rated_invitation_text) /> })}
            <Button label=t!(withdraw) class="plain" press=withdraw />
        </Card>
    }
}

#[component]
fn Invited(id: GameId, invitation: InvitationView, has_account: bool) -> impl IntoView {
    let (connection, identity, notices) = (Connection::get(), Identity::get(), Notices::get());
    let InvitationView { pool, rated: offered_rated, .. } = invitation;
    let is_capped = Memo::new(move |_| {
        offered_rated
            && has_account
            && connection.you.read().as_ref().is_some_and(|you| !you.invitation_rated)
    });
    let is_accepting = RwSignal::new(false);
    let accept = move || {
        is_accepting.set(true);
        let rated = offered_rated && !is_capped.get_untracked();
        let accepting = async move {
            if !has_account {
                calls::become_guest().await?;
            }
            calls::accept(id, rated).await
        };
        online::call(accepting, move |answer| {
            is_accepting.set(false);
            // A guest now has a session, and a refusal may mean new terms. A new socket learns both.
            if !has_account || answer.is_err() {
                identity.set(identity.name.get_untracked());
            }
            answer.unwrap_or_else(|error| notices.show(phrases::error(error)));
        });
    };
    move || {
        let note = match (has_account, offered_rated) {
            _ if is_capped.get() => t!(rated_limit_reached),
            (false, true) => t!(queue_needs_account),
            (false, false) => t!(guest_welcome),
            _ => t!(colours_at_random),
        };
        let action = if has_account || !offered_rated {
            view! { <Button label=t!(accept_invitation) class="primary" disabled=is_accepting press=accept /> }.into_any()
        } else {
            view! { <Link to=Route::SignIn label=t!(sign_in_to_accept) class="button primary" /> }.into_any()
        };
        view! {
            <Card title=phrases::terms(pool, offered_rated && !is_capped.get())>
                <Aside text=note />
                {action}
            </Card>
        }
    }
}
