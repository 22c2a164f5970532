//! The table of an online game.

use std::time::Duration;

use leptos::prelude::*;
use rules::{BySide, Game, Move, Side};
use serde::{Deserialize, Serialize};

use super::{
    offers::{Afterwards, Participant, Toolbar},
    remarks,
};
use crate::{
    app::{
        browser::{
            self,
            sound::{Sound, Speaker},
            storage::Shelf,
        },
        online::{Connection, Identity, Moves},
        phrases,
        table::{Nameplate, Table, TableState},
        ui::{set_title, use_go},
    },
    play::{finished::Finished, input::Step, online_game, saves::Saved},
    wire::{Address, GameId, GameView, Person, Push},
};

const CLOSING_KEY: &str = "online-mill";
const COUNTDOWN_TICK: Duration = Duration::from_millis(250);

/// A step that closed a mill, kept so that a reload cannot take it back.
#[derive(Clone, Serialize, Deserialize)]
struct Closing {
    game: GameId,
    ply: usize,
    step: String,
}

impl Saved for Closing {}

fn nameplate(view: &GameView, side: Side, is_viewer: bool, is_lost: bool) -> Nameplate {
    let seat = &view.seats[side];
    let note = match (&seat.person, seat.rating, seat.rating_change) {
        (Person::Zen(level), ..) => t!(computer_note, difficulty = phrases::difficulty(*level)),
        (_, Some(rating), Some(change)) => {
            t!(rating_changed, rating = rating + change, change = phrases::signed(change))
        }
        (_, Some(rating), None) => rating.to_string(),
        _ => phrases::side(view.game.variant, side),
    };
    // Without a connection of its own, the page knows nothing of the other's.
    let is_away = if is_viewer { is_lost } else { !seat.connected && !is_lost };
    let profile = match &seat.person {
        Person::Account(name) if view.outcome.is_some() => Some(Address::Player(name.clone())),
        _ => None,
    };
    Nameplate {
        name: phrases::person(&seat.person),
        shared_name: None,
        note,
        is_away: is_away && view.outcome.is_none(),
        profile,
    }
}

/// The tab's title and a chime tell a player who is looking elsewhere.
fn announce(table: TableState, participant: Participant) {
    let speaker: Speaker = expect_context();
    let visible = browser::visibility();
    let may_move = Memo::new(move |_| table.may_move.get());
    let starts_unseen = Memo::new(move |_| {
        !visible.get() && participant.is_playing() && !participant.view.read().has_begun()
    });
    Effect::new(move || {
        if may_move.get() || starts_unseen.get() {
            speaker.play(Sound::YourTurn);
        }
    });
    Effect::new(move || {
        let [first, second] = table.nameplates.get().0.map(|plate| plate.name);
        set_title(&if may_move.get() {
            t!(title_your_turn)
        } else if participant.is_offered() {
            t!(title_offer)
        } else if starts_unseen.get() {
            t!(title_started)
        } else {
            t!(versus, first = first, second = second)
        });
    });
}

fn remark(Participant { view, side, .. }: Participant, is_counting: Memo<bool>) -> Signal<Option<String>> {
    let connection: Connection = expect_context();
    let identity: Identity = expect_context();
    let tick = Trigger::new();
    Effect::new(move || {
        if is_counting.get() {
            browser::every(COUNTDOWN_TICK, move || tick.notify());
        }
    });
    let remark = Memo::new(move |_| {
        let view = view.read();
        if identity.was_signed_out.get() {
            Some(t!(signed_out))
        } else if connection.is_lost.get() {
            let is_playing = view.outcome.is_none() && side.get().is_some();
            Some(if is_playing { t!(no_connection_in_game) } else { t!(reconnecting) })
        } else if is_counting.get() {
            tick.track();
            Some(remarks::of_absence(&view, online_game::clock(&view, connection.behind_ms.get())?))
        } else {
            remarks::of_offer(&view, side.get()?).or_else(|| remarks::of_terms(&view))
        }
    });
    remark.into()
}

fn follow_into_rematch(participant: Participant) {
    let go = use_go();
    let had_rematch = participant.view.read_untracked().next_game.is_some();
    let rematch =
        Memo::new(move |_| participant.view.read().next_game.filter(|_| participant.side.get().is_some()));
    Effect::new(move || {
        if let Some(next) = rematch.get().filter(|_| !had_rematch) {
            go.run(Address::Game(next).path());
        }
    });
}

/// A game whose end this page sees joins the device's finished ones.
fn keep_when_over(Participant { view, side, .. }: Participant) {
    Effect::new(move |was_live: Option<bool>| {
        let view = view.read();
        if let Some((outcome, side)) =
            view.outcome.zip(side.get_untracked()).filter(|_| was_live == Some(true))
        {
            let against = Some((side, view.seats[!side].person.clone()));
            Finished { game: view.game.clone(), outcome, against, played_at: Some(view.started_at) }
                .keep(&Shelf::Device);
        }
        view.outcome.is_none()
    });
}

#[component]
pub fn LiveGame(first_view: GameView, latest: Signal<Option<Push>>) -> impl IntoView {
    let connection: Connection = expect_context();
    let moves: Moves = expect_context();
    let id = first_view.id;
    let variant = first_view.game.variant;
    let view = Memo::new(move |known: Option<&GameView>| match latest.get() {
        Some(Push::Game(view)) => *view,
        _ => known.unwrap_or(&first_view).clone(),
    });
    let unsent = Memo::new(move |_| moves.unsent.get().filter(|unsent| unsent.is_due_in(&view.read())));
    // The side is kept while the socket is away, so that a move can still be made and sent.
    let side = Memo::new(move |known: Option<&Option<Side>>| match &*connection.you.read() {
        Some(you) => you.side,
        None => known.copied().flatten().or(unsent.read().as_ref().map(|unsent| unsent.side)),
    });
    let game = Memo::new(move |known: Option<&Game>| {
        let shown = online_game::shown(&view.read(), unsent.read().as_ref());
        shown.or_else(|| known.cloned()).unwrap_or_else(|| Game::new(variant))
    });
    let participant = Participant::new(view, side);
    let closing = RwSignal::new(Shelf::Device.recall::<Closing>(CLOSING_KEY));
    let is_unsent =
        Signal::derive(move || unsent.read().is_some() && (moves.is_late.get() || connection.is_lost.get()));
    let is_counting = Memo::new(move |_| {
        !connection.is_lost.get() && remarks::absent_mover(&view.read(), side.get()).is_some()
    });
    let plate = move |each| nameplate(&view.read(), each, side.get() == Some(each), connection.is_lost.get());
    let resumed = move || {
        let game = game.read();
        let closing = closing.get().filter(|closing| closing.game == id && closing.ply == game.ply());
        Step::resume(game.position(), closing.map(|closing| closing.step).as_deref())
    };
    let table = TableState {
        game,
        outcome: Memo::new(move |_| view.read().outcome),
        clock: Memo::new(move |_| online_game::clock(&view.read(), connection.behind_ms.get())),
        nameplates: Memo::new(move |_| BySide::from_fn(plate)),
        viewer: side,
        may_move: Signal::derive(move || {
            participant.is_playing() && side.get() == Some(game.read().position().mover())
        }),
        resumed: Signal::derive(resumed),
        hint: Signal::stored(None),
        remark: remark(participant, is_counting),
        remark_counts_down: is_counting.into(),
        is_unsent,
        is_unsure: Signal::derive(move || connection.is_lost.get() || is_unsent.get()),
        looking_back: RwSignal::new(None),
        rules_open: RwSignal::new(false),
    };
    announce(table, participant);
    follow_into_rematch(participant);
    keep_when_over(participant);

    let on_move = move |turn: Move| {
        if let Some(side) = side.get_untracked() {
            moves.play(view.get_untracked(), side, variant.board().move_text(turn));
        }
    };
    let on_mill = move |step: Move| {
        let made =
            Closing { game: id, ply: game.read_untracked().ply(), step: variant.board().move_text(step) };
        Shelf::Device.remember(CLOSING_KEY, &made);
        closing.set(Some(made));
    };
    view! {
        <Table
            table
            on_move=Callback::new(on_move)
            on_mill=Callback::new(on_mill)
            toolbar=move || view! { <Toolbar participant /> }
            afterwards=move || view! { <Afterwards participant /> }
        />
    }
}
