use std::time::Duration;

use leptos::prelude::*;

use crate::{
    app::{
        online::{self, Connection, Identity},
        phrases,
        reactive::effect,
        router,
        ui::{Aside, Button, Card, CopyButton, Link, Page, notice::Notices},
    },
    wire::{Address, Error, GameId, InvitationView, calls},
};

const LOOK_FOR_HOST_EVERY: Duration = Duration::from_secs(2);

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
    let link = location().origin().unwrap_or_default() + &Address::Game(id).path();
    let withdraw =
        move || online::call_or_tell(calls::withdraw(id), |()| router::navigate(&Address::Online.path()));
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

#[derive(Clone, Copy, PartialEq)]
struct Acceptance {
    /// As the player was told when they accepted.
    rated: bool,
    host_is_away: bool,
}

/// A host on a phone leaves the page to send the link, so an acceptance waits for their return.
fn keep_accepting(id: GameId, has_account: bool, acceptance: RwSignal<Option<Acceptance>>) {
    let (identity, notices, again) = (Identity::get(), Notices::get(), Trigger::new());
    let rated = Memo::new(move |_| acceptance.get().map(|acceptance| acceptance.rated));
    effect(move || {
        again.track();
        let rated = rated.get()?;
        let accepting = async move {
            if !has_account {
                calls::become_guest().await?;
            }
            calls::accept(id, rated).await
        };
        online::call(accepting, move |answer| {
            if answer == Err(Error::HostIsAway) {
                acceptance.update(|it| *it = it.map(|it| Acceptance { host_is_away: true, ..it }));
                return set_timeout(move || again.notify(), LOOK_FOR_HOST_EVERY);
            }
            acceptance.set(None);
            // A guest now has a session, and a refusal may mean new terms. A new socket learns both.
            if !has_account || answer.is_err() {
                identity.set(identity.name.get_untracked());
            }
            answer.unwrap_or_else(|error| notices.show(phrases::error(error)));
        });
        Some(())
    });
}

#[component]
fn Invited(id: GameId, invitation: InvitationView, has_account: bool) -> impl IntoView {
    let InvitationView { host, pool, rated: offered_rated } = invitation;
    let (connection, acceptance) = (Connection::get(), RwSignal::new(None));
    keep_accepting(id, has_account, acceptance);
    let is_capped = Memo::new(move |_| {
        offered_rated
            && has_account
            && connection.you.read().as_ref().is_some_and(|you| !you.invitation_rated)
    });
    let is_waiting = Memo::new(move |_| acceptance.get().is_some_and(|it| it.host_is_away));
    move || {
        let rated = offered_rated && !is_capped.get();
        let note = match (has_account, offered_rated) {
            _ if is_waiting.get() => t!(waiting_for_host, name = host),
            _ if is_capped.get() => t!(rated_limit_reached),
            (false, true) => t!(queue_needs_account),
            (false, false) => t!(guest_welcome),
            _ => t!(colours_at_random),
        };
        let action = if is_waiting.get() {
            view! { <Button label=t!(cancel) press=move || acceptance.set(None) /> }.into_any()
        } else if has_account || !offered_rated {
            let accept = move || acceptance.set(Some(Acceptance { rated, host_is_away: false }));
            view! { <Button label=t!(accept_invitation) class="primary" press=accept /> }.into_any()
        } else {
            view! { <Link to=Address::SignIn label=t!(sign_in_to_accept) class="button primary" /> }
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
