//! `/game/ID`: an invitation, a live game or a finished one, for its players and for anybody else.

mod acceptance;
mod invitation;
mod live;
mod offers;
mod remarks;

use leptos::prelude::*;

use self::{invitation::Invitation, live::LiveGame};
use crate::{
    app::{
        frame::{DeadEnd, Page},
        online::Connection,
        ui::Waiting,
    },
    wire::{GameId, Push},
};

#[component]
pub fn GamePage(id: GameId) -> impl IntoView {
    let connection: Connection = expect_context();
    let latest = Signal::derive(move || {
        connection.watched.get().filter(|(game, _)| *game == id).map(|(_, push)| push)
    });
    // The page is built anew only when it becomes another kind of page, never for a move or a reconnection.
    let kind = Memo::new(move |_| latest.get().map(|push| std::mem::discriminant(&push)));
    move || {
        _ = kind.get();
        match latest.get_untracked() {
            Some(Push::Game(view)) if view.game.replay().is_ok() => {
                view! { <LiveGame first_view=*view latest /> }.into_any()
            }
            Some(Push::Invitation(invitation)) => view! { <Invitation id invitation /> }.into_any(),
            Some(_) => view! { <DeadEnd title=t!(no_such_game) /> }.into_any(),
            None => view! {
                <Page title=t!(play_online) class="narrow">
                    <Waiting
                        failure=connection.failure()
                        retry=Callback::new(move |()| connection.reopen())
                    />
                </Page>
            }
            .into_any(),
        }
    }
}
