//! The table of an online game. The player's move shows at once, and is sent until it is answered.

use std::time::Duration;

use leptos::prelude::*;
use rules::{BySide, Side};
use serde::{Deserialize, Serialize};

use super::offers::{Afterwards, Seated, Toolbar};
use crate::{
    app::{
        browser::{
            self,
            sound::{Sound, Speaker},
            storage,
        },
        online::{self, Connection},
        phrases,
        reactive::effect,
        router,
        table::{Player, Sitting, Table},
        ui::notice::Notices,
    },
    play::{input::Step, online_game::OnlineGame, saves::Saved},
    wire::{Address, Error, GameId, GameView, Person, Push, calls},
};

const RESEND_AFTER: Duration = Duration::from_millis(1500);
const CLOSING_KEY: &str = "online-mill";

/// A step that closed a mill, kept so that a reload cannot take it back.
#[derive(Clone, Serialize, Deserialize)]
struct Closing {
    game: GameId,
    ply: usize,
    step: String,
}

impl Saved for Closing {
    const VERSION: u32 = 1;
}

fn player(view: &GameView, side: Side, is_viewer: bool, is_lost: bool) -> Player {
    let seat = &view.seats[side];
    let note = match (&seat.person, seat.rating, seat.rating_change) {
        (Person::Zen(level), ..) => t!(computer_note, difficulty = phrases::difficulty(*level)),
        (_, Some(rating), Some(change)) => {
            t!(rating_changed, rating = rating + change, change = phrases::signed(change))
        }
        (_, Some(rating), None) => rating.to_string(),
        _ => phrases::side(view.game.variant(), side),
    };
    let is_away = view.outcome.is_none() && if is_viewer { is_lost } else { !seat.connected && !is_lost };
    let profile =
        if let Person::Account(name) = &seat.person { Some(Address::Player(name.clone())) } else { None };
    Player {
        name: phrases::person(&seat.person),
        note,
        is_away,
        profile: profile.filter(|_| view.outcome.is_some()),
    }
}

fn keep_sending(state: RwSignal<OnlineGame>) {
    let (notices, again) = (Notices::get(), Trigger::new());
    let pending = Memo::new(move |_| state.read().pending);
    effect(move || {
        again.track();
        let (sent, view) = (pending.get()?, state.get_untracked().view);
        let variant = view.game.variant();
        browser::after(RESEND_AFTER, move || again.notify());
        online::call(calls::play(view.id, sent.ply, variant.board().move_text(sent.turn)), move |answer| {
            match answer {
                Ok(view) => _ = state.try_update(|state| state.receive(view)),
                Err(Error::Unavailable) => {}
                Err(error) => {
                    state.try_update(|state| state.take_back(sent));
                    let reason = if let Error::Illegal(reason) = error {
                        phrases::illegal_move(variant, reason)
                    } else {
                        phrases::error(error)
                    };
                    notices.show(t!(move_taken_back, reason = reason));
                }
            }
        });
        Some(())
    });
}

/// The tab's title and a chime tell a player who is looking elsewhere.
fn announce_turn(sitting: Sitting, seated: Seated) {
    let (speaker, may_move) = (Speaker::get(), Memo::new(move |_| sitting.may_move.get()));
    effect(move || may_move.get().then(|| speaker.play(Sound::YourTurn)));
    effect(move || {
        let [first, second] = sitting.players.get().0.map(|player| player.name);
        browser::set_title(&if may_move.get() {
            t!(title_your_turn)
        } else if seated.offer() == Some(false) {
            t!(title_offer)
        } else {
            t!(versus, first = first, second = second)
        });
    });
}

#[component]
pub fn LiveGame(first_view: GameView, latest: Signal<Option<Push>>) -> impl IntoView {
    let (connection, id, board) = (Connection::get(), first_view.id, first_view.game.variant().board());
    let had_rematch = first_view.next_game.is_some();
    let state = RwSignal::new(OnlineGame::new(first_view));
    effect(move || {
        if let Some(Push::Game(view)) = latest.get() {
            state.update(|state| state.receive(*view));
        }
    });
    // The side is kept while the socket is away, so that a move can still be made and sent.
    let side = Memo::new(move |known: Option<&Option<Side>>| {
        connection.you.get().map_or(known.copied().flatten(), |you| you.side)
    });
    let closing = RwSignal::new(storage::recall::<Closing>(CLOSING_KEY));
    let (game, outcome) =
        (Memo::new(move |_| state.read().shown()), Memo::new(move |_| state.read().view.outcome));
    let sitting = Sitting {
        game,
        outcome,
        clock: Memo::new(move |_| state.read().clock(connection.behind_ms.get())),
        players: Memo::new(move |_| {
            BySide::from_fn(|each| {
                player(&state.read().view, each, side.get() == Some(each), connection.is_lost.get())
            })
        }),
        viewer: side,
        may_move: Signal::derive(move || {
            outcome.read().is_none() && side.get() == Some(game.read().position().mover())
        }),
        resumed: Signal::derive(move || {
            let (game, closing) = (game.read(), closing.get());
            Step::resume(
                game.position(),
                closing.filter(|it| (it.game, it.ply) == (id, game.ply())).map(|it| it.step).as_deref(),
            )
        }),
        hint: Signal::stored(None),
        remark: Signal::derive(move || {
            if connection.is_lost.get() {
                Some(if outcome.read().is_none() { t!(reconnecting_in_game) } else { t!(reconnecting) })
            } else {
                super::offers::remark(&state.read().view, side.get())
            }
        }),
        looking_back: RwSignal::new(None),
        rules_open: RwSignal::new(false),
    };
    keep_sending(state);
    let seated = Seated { state, side };
    announce_turn(sitting, seated);
    let rematch =
        Memo::new(move |_| state.read().view.next_game.filter(|_| !had_rematch && side.get().is_some()));
    effect(move || rematch.get().map(|next| router::navigate(&Address::Game(next).path())));

    let on_mill = move |step| {
        let made = Closing { game: id, ply: game.read_untracked().ply(), step: board.move_text(step) };
        storage::remember(CLOSING_KEY, &made);
        closing.set(Some(made));
    };
    view! {
        <Table
            sitting
            on_move=Callback::new(move |turn| state.update(|state| state.play(turn, connection.server_time())))
            on_mill=Callback::new(on_mill)
            toolbar=move || view! { <Toolbar seated /> }
            afterwards=move || view! { <Afterwards seated /> }
        />
    }
}
