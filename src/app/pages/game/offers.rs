//! Resigning, aborting, and offers of a draw or a rematch.

use leptos::prelude::*;
use rules::{Outcome, Side};

use crate::{
    app::{
        online::{Command, Connection, Server},
        phrases,
        table::Resign,
        ui::{Button, Link, Notices},
    },
    calls,
    wire::{Action, Address, GameId, GameView, Person},
};

/// The viewer of an online game, who may be one of its players.
#[derive(Clone, Copy)]
pub struct Participant {
    pub view: Memo<GameView>,
    pub side: Memo<Option<Side>>,
    /// Whether the viewer's own offer is going at their own wish.
    is_withdrawing: StoredValue<bool>,
}

impl Participant {
    pub fn new(view: Memo<GameView>, side: Memo<Option<Side>>) -> Participant {
        Participant { view, side, is_withdrawing: StoredValue::new(false) }
    }

    pub fn is_playing(self) -> bool {
        self.side.get().is_some() && self.view.read().outcome.is_none()
    }

    fn offering_side(self) -> Option<Side> {
        self.view.with(|view| view.draw_offer.or(view.rematch_offer))
    }

    fn is_offering(self) -> bool {
        self.side.get().is_some_and(|own| self.offering_side() == Some(own))
    }

    pub fn is_offered(self) -> bool {
        self.side.get().is_some_and(|own| self.offering_side() == Some(!own))
    }

    /// Whether the viewer may make an offer, or meet the opponent's.
    fn may_offer(self) -> bool {
        self.is_offered() || self.side.get().is_some_and(|own| self.view.read().may_offer(own))
    }

    fn command(self, action: Action) -> Command {
        let server: Server = expect_context();
        let connection: Connection = expect_context();
        let id = self.view.read_untracked().id;
        server.command(move || async move {
            connection.learn(calls::act(id, action).await?);
            Ok(())
        })
    }
}

/// How far the game had come while an offer stood.
type Stage = (Option<Outcome>, Option<GameId>);

/// Says so when the player's own offer goes, and nothing has come of it.
fn tell_of_lapsed_offers(participant: Participant) {
    let notices: Notices = expect_context();
    Effect::new(move |offered_at: Option<Option<Stage>>| {
        let stage = participant.view.with(|view| (view.outcome, view.next_game));
        if participant.is_offering() {
            return Some(stage);
        }
        if offered_at.flatten() == Some(stage) {
            let was_withdrawn = participant.is_withdrawing.get_value();
            notices.show(if was_withdrawn { t!(offer_withdrawn) } else { t!(offer_not_accepted) });
        }
        participant.is_withdrawing.set_value(false);
        None
    });
}

fn terms(view: &GameView) -> String {
    let mut terms = Vec::from_iter(view.minutes.map(phrases::minutes));
    terms.push(phrases::rated(view.rated));
    terms.extend(view.assisted.then(|| t!(with_help)));
    terms.join(" · ")
}

#[component]
pub fn Toolbar(participant: Participant) -> impl IntoView {
    tell_of_lapsed_offers(participant);
    let [abort, resign, offer_draw, decline] =
        [Action::Abort, Action::Resign, Action::OfferDraw, Action::Decline]
            .map(|action| participant.command(action));
    let is_playing = move || participant.is_playing();
    let has_begun = Signal::derive(move || participant.view.read().has_begun());
    let draws_by_agreement = participant.view.read_untracked().game.variant.draw_by_agreement;
    let draw_label = Signal::derive(move || match (participant.is_offering(), participant.is_offered()) {
        (true, _) => t!(draw_offered),
        (_, true) => t!(accept_draw),
        _ => t!(offer_draw),
    });
    let cannot_offer = Signal::derive(move || !participant.may_offer());
    let decline_label = Signal::derive(move || if is_playing() { t!(decline) } else { t!(decline_rematch) });
    let lobby = || view! { <Link to=Address::Online label=t!(lobby) class="button tool" /> };
    view! {
        <p class="terms" hidden=move || participant.is_offered() && is_playing()>
            {terms(&participant.view.read_untracked())}
        </p>
        <Show when=move || is_playing() && !has_begun.get()>
            <Button label=t!(abort) class="tool" press=move || abort.run() />
        </Show>
        <Show when=move || is_playing() && has_begun.get() && draws_by_agreement>
            <Button label=draw_label class="tool" disabled=cannot_offer press=move || offer_draw.run() />
        </Show>
        <Show when=move || participant.is_offered()>
            <Button label=decline_label class="tool" press=move || decline.run() />
        </Show>
        <Show when=is_playing fallback=lobby>
            <Resign
                has_begun
                resign=move || if has_begun.get_untracked() { resign.run() } else { abort.run() }
            />
        </Show>
    }
}

#[component]
pub fn Afterwards(participant: Participant) -> impl IntoView {
    let Participant { view, side, .. } = participant;
    let [offer, decline] = [Action::OfferRematch, Action::Decline].map(|action| participant.command(action));
    let next_game = Memo::new(move |_| view.read().next_game);
    let has_opponent = move || {
        side.get()
            .is_some_and(|own| matches!(view.read().seats[!own].person, Person::Account(_) | Person::Guest))
    };
    let label = Signal::derive(move || match view.with(|view| view.rated && !view.rematch_rated) {
        _ if participant.is_offering() => t!(cancel),
        _ if participant.is_offered() => t!(accept_rematch),
        true => t!(rematch_unrated),
        false => t!(rematch),
    });
    let press = move || {
        let withdraws = untrack(|| participant.is_offering());
        participant.is_withdrawing.set_value(withdraws);
        if withdraws { decline.run() } else { offer.run() }
    };
    let next_link = move || {
        let next = next_game.get()?;
        Some(view! { <Link to=Address::Game(next) label=t!(next_game) class="button" /> })
    };
    view! {
        {next_link}
        <Show when=move || has_opponent() && next_game.get().is_none() && participant.may_offer()>
            <Button label class="primary" press />
        </Show>
    }
}
