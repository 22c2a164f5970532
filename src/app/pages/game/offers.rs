//! Resigning, and offers of a draw or a rematch.

use leptos::prelude::*;
use rules::Side;

use crate::{
    app::{
        online, phrases,
        reactive::effect,
        table::Resign,
        ui::{Button, Link, notice::Notices},
    },
    play::online_game::OnlineGame,
    wire::{Action, Address, GameView, Person, calls},
};

#[derive(Clone, Copy)]
pub struct Seated {
    pub state: RwSignal<OnlineGame>,
    pub side: Memo<Option<Side>>,
}

impl Seated {
    fn act(self, action: Action) {
        let id = self.state.read_untracked().view.id;
        online::call_or_tell(calls::act(id, action), move |view| {
            _ = self.state.try_update(|state| state.receive(view))
        });
    }

    /// Whether an offer stands, and whether it is the viewer's own.
    pub fn offer(self) -> Option<bool> {
        let state = self.state.read();
        state
            .view
            .draw_offer
            .or(state.view.rematch_offer)
            .zip(self.side.get())
            .map(|(offering, own)| offering == own)
    }
}

/// What the message bar says of an offer, to the players.
pub fn remark(view: &GameView, viewer: Option<Side>) -> Option<String> {
    let (own, terms) = (viewer?, phrases::rated(view.rematch_rated));
    match (view.draw_offer, view.rematch_offer) {
        (Some(offering), _) if offering != own => Some(t!(offers_draw)),
        (_, Some(offering)) if offering != own => Some(t!(offers_rematch, terms = terms)),
        (_, Some(_)) if !view.seats[!own].connected => Some(t!(opponent_has_left)),
        (_, Some(_)) => Some(t!(rematch_offered, terms = terms)),
        _ => None,
    }
}

/// Says so when the player's own offer goes, and nothing has come of it.
fn tell_of_refusals(seated: Seated) {
    let (notices, mut stood) = (Notices::get(), None);
    effect(move || {
        let state = seated.state.read();
        let now = (state.view.outcome, state.view.next_game);
        let stands = seated.offer() == Some(true);
        if std::mem::replace(&mut stood, stands.then_some(now)) == Some(now) && !stands {
            notices.show(t!(offer_not_accepted));
        }
    });
}

#[component]
pub fn Toolbar(seated: Seated) -> impl IntoView {
    tell_of_refusals(seated);
    let view = seated.state.get_untracked().view;
    let terms = view
        .minutes
        .map(phrases::minutes)
        .into_iter()
        .chain([phrases::rated(view.rated)])
        .collect::<Vec<_>>()
        .join(" · ");
    let is_playing =
        Memo::new(move |_| seated.side.get().is_some() && seated.state.read().view.outcome.is_none());
    let offer = Memo::new(move |_| seated.offer());
    let draw_label = Signal::derive(move || match offer.get() {
        None => t!(offer_draw),
        Some(true) => t!(draw_offered),
        Some(false) => t!(accept_draw),
    });
    let may_draw = view.game.variant().draw_by_agreement;
    view! {
        <p class="terms" hidden=move || offer.get() == Some(false) && is_playing.get()>{terms}</p>
        <Show when=move || is_playing.get() && may_draw>
            <Button label=draw_label class="tool" disabled=Signal::derive(move || offer.get() == Some(true)) press=move || seated.act(Action::OfferDraw) />
        </Show>
        <Show when=move || offer.get() == Some(false)>
            <Button label=Signal::derive(move || if is_playing.get() { t!(decline) } else { t!(decline_rematch) }) class="tool" press=move || seated.act(Action::Decline) />
        </Show>
        <Show when=move || is_playing.get() fallback=|| view! { <Link to=Address::Online label=t!(lobby) class="button tool" /> }>
            <Resign over=false resign=move || seated.act(Action::Resign) />
        </Show>
    }
}

#[component]
pub fn Afterwards(seated: Seated) -> impl IntoView {
    let next_game = Memo::new(move |_| seated.state.read().view.next_game);
    let may_offer = Memo::new(move |_| {
        let opponent = seated.side.get().map(|own| seated.state.read().view.seats[!own].person.clone());
        matches!(opponent, Some(Person::Account(_) | Person::Guest)) && next_game.get().is_none()
    });
    let label = Signal::derive(move || {
        let view = &seated.state.read().view;
        match seated.offer() {
            Some(true) => t!(cancel),
            Some(false) => t!(accept_rematch),
            None if view.rated && !view.rematch_rated => t!(rematch_unrated),
            None => t!(rematch),
        }
    });
    let press = move || {
        seated.act(if untrack(|| seated.offer()) == Some(true) {
            Action::Decline
        } else {
            Action::OfferRematch
        })
    };
    view! {
        {move || next_game.get().map(|id| view! { <Link to=Address::Game(id) label=t!(next_game) class="button" /> })}
        <Show when=move || may_offer.get()>
            <Button label class="primary" press />
        </Show>
    }
}
