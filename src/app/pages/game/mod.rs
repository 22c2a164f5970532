//! `/game/ID`: an invitation, a live game or a finished one, for its players and for anybody else.

mod invitation;
mod live;
mod offers;

use leptos::prelude::*;

use crate::{
    app::{
        online::Connection,
        ui::{Aside, Page},
    },
    wire::{GameId, Push},
};

#[component]
pub fn GamePage(id: GameId) -> impl IntoView {
    let connection = Connection::get();
    let latest = Signal::derive(move || {
        connection.watched.get().filter(|(game, _)| *game == id).map(|(_, push)| push)
    });
    // The page is built anew only when it becomes another kind of page, never for a move or a reconnection.
    let kind = Memo::new(move |_| latest.get().map(|push| std::mem::discriminant(&push)));
    move || {
        _ = kind.get();
        match latest.get_untracked() {
            Some(Push::Game(view)) => view! { <live::LiveGame first_view=*view latest /> }.into_any(),
            Some(Push::Invitation(invitation)) => {
                view! { <invitation::Invitation id invitation /> }.into_any()
            }
            Some(_) => super::dead_end(t!(no_such_game)),
            None => {
                let status =
                    Signal::derive(
                        move || if connection.is_lost.get() { t!(reconnecting) } else { t!(loading) },
                    );
                view! { <Page title=t!(play_online) class="narrow"><Aside text=status /></Page> }.into_any()
            }
        }
    }
}
