use leptos::prelude::*;
use rules::{Variant, clock::TimeControl};

use crate::{
    app::{
        browser::storage::Shelf,
        online::{Connection, Identity, Seeker},
        pages::play::play_zen,
        phrases,
        ui::{Aside, Button, Card, Choice, Options, use_go},
    },
    wire::{Address, Pool},
};

const POOL_KEY: &str = "pool";

#[component]
pub fn Find() -> impl IntoView {
    let connection: Connection = expect_context();
    let identity: Identity = expect_context();
    let seeker: Seeker = expect_context();
    let go = use_go();
    let usual = Pool { variant: Variant::TWELVE, minutes: TimeControl::default() };
    let pool = RwSignal::new(
        seeker.wanted.get_untracked().or_else(|| Shelf::Device.recall(POOL_KEY)).unwrap_or(usual),
    );
    let choose = move |chosen: Pool| {
        pool.set(chosen);
        Shelf::Device.remember(POOL_KEY, &chosen);
        if seeker.wanted.read_untracked().is_some() {
            seeker.wanted.set(Some(chosen));
        }
    };
    let with_waiting = move |label: String, counts: &dyn Fn(Pool) -> bool| {
        let Some(lobby) = connection.lobby.get().filter(|_| !connection.is_lost.get()) else { return label };
        let waiting: u32 =
            lobby.waiting.iter().filter(|(pool, _)| counts(*pool)).map(|(_, count)| count).sum();
        t!(option_waiting, label = label, count = waiting)
    };
    let games = Options::new(
        [Variant::TWELVE, Variant::NINE],
        move |variant| with_waiting(t!(variant; game_short_name), &|each| each.variant == variant),
        move || pool.get().variant,
        move |variant| choose(Pool { variant, ..pool.get_untracked() }),
    );
    let times = Options::new(
        TimeControl::ALL,
        move |minutes| {
            with_waiting(phrases::minutes(minutes), &|each| each == Pool { minutes, ..pool.get() })
        },
        move || pool.get().minutes,
        move |minutes| choose(Pool { minutes, ..pool.get_untracked() }),
    );
    let is_seeking = Memo::new(move |_| seeker.wanted.read().is_some());
    let find = move || match identity.name.get_untracked() {
        Some(_) => seeker.wanted.set(Some(pool.get_untracked())),
        None => go.run(Address::SignUp.path()),
    };
    let status = move || match (is_seeking.get(), identity.name.get()) {
        (true, _) if connection.is_lost.get() => t!(reconnecting),
        (true, _) => t!(looking_for_opponent),
        (_, Some(_)) => t!(queue_is_rated),
        _ => t!(queue_needs_account),
    };
    let zen_offer = move || {
        let variant = seeker.wanted.get().filter(|_| seeker.has_waited_long.get())?.variant;
        Some(view! {
            <Aside text=t!(nobody_is_free) />
            <Button label=t!(play_zen_meanwhile) press=move || go.run(play_zen(variant)) />
        })
    };
    view! {
        <Card title=t!(rated_game)>
            <Choice label=t!(game) options=games />
            <Choice label=t!(time_each) options=times />
            <Button label=t!(find_opponent) class="primary" disabled=is_seeking press=find />
            <div class=move || if is_seeking.get() { "form seeking" } else { "form" } role="status">
                <Aside text=Signal::derive(status) />
                {zen_offer}
            </div>
            <Show when=move || is_seeking.get()>
                <Button label=t!(stop_looking) press=move || seeker.wanted.set(None) />
            </Show>
        </Card>
    }
}
