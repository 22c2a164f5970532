use leptos::prelude::*;
use rules::{Variant, clock::TimeControl};

use crate::{
    app::{
        online::{self, Identity},
        phrases, router,
        ui::{Aside, Button, Card, Choice, Dialog, Options},
    },
    wire::{Address, Pool, calls},
};

#[component]
pub fn Invite() -> impl IntoView {
    let (identity, open) = (Identity::get(), RwSignal::new(false));
    let begin = move || {
        if identity.name.read_untracked().is_some() {
            open.set(true)
        } else {
            router::navigate(&Address::SignUp.path())
        }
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
    let (variant, minutes, wants_rated) =
        (RwSignal::new(Variant::TWELVE), RwSignal::new(TimeControl::default()), RwSignal::new(false));
    let rated = move || wants_rated.get() && variant.get().rated;
    let create = move || {
        let pool = Pool { variant: variant.get_untracked(), minutes: minutes.get_untracked() };
        online::call_or_tell(calls::invite(pool, untrack(rated)), |id| {
            router::navigate(&Address::Game(id).path())
        });
    };
    let note = move || match (variant.get().rated, rated()) {
        (false, _) => t!(never_rated),
        (_, true) => t!(rated_invitation_text),
        _ => t!(unrated_invitation_text),
    };
    view! {
        <div class="form">
            <Choice label=t!(game) options=Options::of(Variant::ALL, |variant| t!(variant; game_short_name), variant) />
            <Choice label=t!(time_each) options=Options::of(TimeControl::ALL, phrases::minutes, minutes) />
            <Show when=move || variant.get().rated>
                <Choice label=t!(rating) options=Options::of([false, true], phrases::rated, wants_rated) />
            </Show>
            <Aside text=Signal::derive(note) />
        </div>
        <footer>
            <Button label=t!(create_link) class="primary" press=create />
        </footer>
    }
}
