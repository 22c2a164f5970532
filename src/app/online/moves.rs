//! The player's online move. It is kept, through reloads and on any page, and sent until it is answered.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};
use rules::Side;

use super::{connection::Connection, identity::Identity, server::Server};
use crate::{
    app::{
        browser::{self, storage::Shelf},
        phrases,
        ui::Notices,
    },
    calls,
    play::online_game::UnsentMove,
    wire::{Error, GameView, Push},
};

const KEY: &str = "online-move";
/// A move that is confirmed sooner is never shown as unsent.
const USUAL_DELAY: Duration = Duration::from_millis(600);
/// The request may be stuck on a dead connection, where a new one would get through.
const LONGEST_ATTEMPT: Duration = Duration::from_secs(3);
const RESEND_AFTER: Duration = Duration::from_millis(700);

#[derive(Clone, Copy)]
pub struct Moves {
    pub unsent: RwSignal<Option<UnsentMove>>,
    /// Whether the unsent move has waited long enough to say so.
    pub is_late: RwSignal<bool>,
    connection: Connection,
    server: Server,
    notices: Notices,
}

impl Moves {
    pub(super) fn new() -> Moves {
        let kept = Shelf::Device.recall::<Option<UnsentMove>>(KEY).flatten();
        let moves = Moves {
            unsent: RwSignal::new(kept.clone()),
            is_late: RwSignal::new(false),
            connection: expect_context(),
            server: expect_context(),
            notices: expect_context(),
        };
        if let Some(kept) = kept {
            moves.restore(kept);
        }
        moves.keep_sending();
        moves.drop_when_overtaken();
        moves
    }

    /// Until the socket is back, the game and the time are as they were known when the move was made.
    fn restore(self, kept: UnsentMove) {
        let server_time = browser::wall_time().0 + kept.device_behind_ms;
        self.connection.behind_ms.set(server_time - browser::now().0);
        self.connection.watched.set(Some((kept.view.id, Push::Game(Box::new(kept.view)))));
    }

    fn set(self, unsent: Option<UnsentMove>) {
        Shelf::Device.remember(KEY, &unsent);
        self.unsent.set(unsent);
    }

    pub fn play(self, view: GameView, side: Side, turn: String) {
        let device_behind_ms = self.connection.server_time().0 - browser::wall_time().0;
        self.set(Some(UnsentMove { view, side, turn, device_behind_ms }));
    }

    fn keep_sending(self) {
        let identity: Identity = expect_context();
        let online = browser::is_online();
        Effect::new(move || {
            self.is_late.set(false);
            if self.unsent.read().is_some() {
                browser::after(USUAL_DELAY, move || self.is_late.set(true));
            }
        });
        Effect::new(move || {
            let Some(unsent) = self.unsent.get() else { return };
            identity.session.track();
            online.track();
            spawn_local_scoped_with_cancellation(self.send(unsent));
        });
    }

    async fn send(self, UnsentMove { view, turn, .. }: UnsentMove) {
        let refusal = loop {
            let call = self.server.call(calls::play(view.id, view.game.ply(), turn.clone()));
            match browser::within(LONGEST_ATTEMPT, call).await {
                Some(Ok(view)) => {
                    self.connection.learn(view);
                    return self.set(None);
                }
                None | Some(Err(Error::Unavailable | Error::TooManyRequests)) => {
                    browser::sleep(RESEND_AFTER).await
                }
                // It goes out again after signing in, or after the page has updated itself.
                Some(Err(Error::SignInNeeded | Error::Outdated)) => return,
                Some(Err(refusal)) => break refusal,
            }
        };
        let reason = match refusal {
            Error::Illegal(reason) => phrases::illegal_move(view.game.variant, reason),
            other => phrases::error(other),
        };
        self.notices.show(t!(move_taken_back, reason = reason));
        self.set(None);
    }

    /// A push may confirm the move, or end the game, before the answer comes.
    fn drop_when_overtaken(self) {
        Effect::new(move || {
            let Some((_, Push::Game(view))) = self.connection.watched.get() else { return };
            let is_overtaken = |unsent: &UnsentMove| unsent.view.id == view.id && !unsent.is_due_in(&view);
            if self.unsent.read_untracked().as_ref().is_some_and(is_overtaken) {
                self.set(None);
            }
        });
    }
}
