//! `/online`: the queue, invitations, and the games being played.

mod find;
mod invite;

use leptos::prelude::*;
use rules::Side;

use crate::{
    app::{
        online::Connection,
        phrases,
        ui::{Card, Link, Page, Row, Rows},
    },
    wire::{Address, LiveGame},
};

fn row(LiveGame { id, pool, people }: LiveGame) -> Row {
    let [first, second] = Side::BOTH.map(|side| phrases::person(&people[side]));
    Row {
        to: Some(Address::Game(id).path()),
        title: t!(versus, first = first, second = second),
        detail: phrases::pool(pool),
        figure: t!(watch),
        class: "",
    }
}

#[component]
pub fn Lobby() -> impl IntoView {
    let connection = Connection::get();
    let rows = Signal::derive(move || {
        connection.lobby.get().unwrap_or_default().games.into_iter().map(row).collect()
    });
    view! {
        <Page title=t!(play_online)>
            <p class="problem" role="status">{move || connection.is_lost.get().then(|| t!(reconnecting))}</p>
            {move || connection.own_game.get().map(|id| view! { <Link to=Address::Game(id) label=t!(return_to_game) class="button primary" /> })}
            <div class="columns">
                <find::Find />
                <invite::Invite />
                <Card title=t!(live_games)>
                    <Rows rows empty=t!(no_live_games) />
                    <Link to=Address::Leaderboard label=t!(leaderboard) class="button" />
                </Card>
            </div>
        </Page>
    }
}
