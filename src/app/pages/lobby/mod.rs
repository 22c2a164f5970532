//! `/online`: the queue, invitations, and the games being played.

mod find;
mod invite;

use leptos::prelude::*;

use self::{find::Find, invite::Invite};
use crate::{
    app::{
        frame::Page,
        online::Connection,
        phrases,
        ui::{Card, Link, List, ListItem, Waiting},
    },
    wire::{Address, LiveGame},
};

fn item(LiveGame { id, pool, people }: &LiveGame) -> ListItem {
    let [first, second] = people.0.each_ref().map(phrases::person);
    ListItem {
        to: Some(Address::Game(*id).path()),
        title: t!(versus, first = first, second = second),
        detail: phrases::pool(*pool),
        figure: t!(watch),
        class: "",
    }
}

#[component]
pub fn Lobby() -> impl IntoView {
    let connection: Connection = expect_context();
    let games =
        Signal::derive(move || connection.lobby.get().unwrap_or_default().games.iter().map(item).collect());
    let is_known = move || connection.lobby.read().is_some() && !connection.is_lost.get();
    let retry = Callback::new(move |()| connection.reopen());
    let waiting = move || view! { <Waiting failure=connection.failure() retry /> };
    let own_game = move || {
        let game = connection.last_heard.read().live_game?;
        Some(view! { <Link to=Address::Game(game) label=t!(return_to_game) class="button primary" /> })
    };
    view! {
        <Page title=t!(play_online)>
            <p class="problem" role="status">
                {move || connection.is_lost.get().then(|| t!(reconnecting))}
            </p>
            {own_game}
            <invite::OpenInvitations />
            <div class="columns">
                <Find />
                <Invite />
                <Card title=t!(live_games)>
                    <Show when=is_known fallback=waiting>
                        <List items=games empty=t!(no_live_games) />
                    </Show>
                    <Link to=Address::Leaderboard label=t!(leaderboard) class="button" />
                </Card>
            </div>
        </Page>
    }
}
