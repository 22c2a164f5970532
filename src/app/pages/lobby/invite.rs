use leptos::prelude::*;
use rules::{Variant, clock::TimeControl};

use crate::{
    app::{
        online::{Connection, Identity, Server},
        phrases,
        ui::{Aside, Button, Card, Choice, Dialog, List, ListItem, Options, use_go},
    },
    calls,
    wire::{Address, OpenInvitation, Pool},
};

#[component]
pub fn OpenInvitations() -> impl IntoView {
    let connection: Connection = expect_context();
    let item = |invitation: &OpenInvitation| ListItem {
        to: Some(Address::Game(invitation.id).path()),
        title: phrases::terms(invitation.pool, invitation.rated),
        figure: if invitation.accepted { t!(friend_is_waiting) } else { t!(open) },
        class: if invitation.accepted { "won" } else { "" },
        ..ListItem::default()
    };
    let items =
        Signal::derive(move || Vec::from_iter(connection.last_heard.read().invitations.iter().map(item)));
    view! {
        <Show when=move || !items.read().is_empty()>
            <Card title=t!(your_invitations)>
                <List items />
            </Card>
        </Show>
    }
}

#[component]
pub fn Invite() -> impl IntoView {
    let identity: Identity = expect_context();
    let go = use_go();
    let open = RwSignal::new(false);
    let begin = move || match identity.name.get_untracked() {
        Some(_) => open.set(true),
        None => go.run(Address::SignUp.path()),
    };
    view! {
        <Card title=t!(friend_game)>
            <Aside text=t!(invite_text) />
            <Button label=t!(invite_friend) press=begin />
        </Card>
        <Dialog open title=t!(invite_friend)>
            <Terms />
        </Dialog>
    }
}

#[component]
fn Terms() -> impl IntoView {
    let server: Server = expect_context();
    let go = use_go();
    let variant = RwSignal::new(Variant::TWELVE);
    let minutes = RwSignal::new(TimeControl::default());
    let wants_rated = RwSignal::new(false);
    let rated = move || wants_rated.get() && variant.get().rated;
    let create = server.command(move || {
        let inviting = calls::invite(Pool { variant: variant.get(), minutes: minutes.get() }, rated());
        async move {
            go.try_run(Address::Game(inviting.await?).path());
            Ok(())
        }
    });
    let note = move || match (variant.get().rated, rated()) {
        (false, _) => t!(never_rated),
        (_, true) => t!(rated_invitation_text),
        _ => t!(unrated_invitation_text),
    };
    let games = Options::of(Variant::ALL, |variant| t!(variant; game_short_name), variant);
    view! {
        <div class="form">
            <Choice label=t!(game) options=games />
            <Choice label=t!(time_each) options=Options::of(TimeControl::ALL, phrases::minutes, minutes) />
            <Show when=move || variant.get().rated>
                <Choice label=t!(rating) options=Options::of([false, true], phrases::rated, wants_rated) />
            </Show>
            <Aside text=Signal::derive(note) />
        </div>
        <footer>
            <Button label=t!(create_link) class="primary" press=move || create.run() />
        </footer>
    }
}
