//! Zen's replies and hints in a local game.

use std::time::Duration;

use leptos::prelude::*;
use rules::{Game, Move};
use zen::{Level, Limits};
use zen_worker::Question;

use super::session::Session;
use crate::{
    app::{browser, zen_client::Zen},
    play::local_game::LocalGame,
};

/// A reply waits at least this long, so that the player sees their own move land.
const SHORTEST_REPLY: Duration = Duration::from_millis(400);
/// The tab in which the player moved answers for Zen. Another steps in only if that one has gone.
const FOLLOWERS_WAIT: Duration = Duration::from_secs(4);
const PRACTICE_THINKING: Duration = Duration::from_millis(900);
const HINT_THINKING: Duration = Duration::from_millis(400);
const HINT_SHOWN_FOR: Duration = Duration::from_secs(4);

/// What Zen is asked. A reply to anything else is late.
#[derive(Clone, PartialEq)]
struct ZensTurn {
    id: u64,
    game: Game,
    level: Level,
}

impl ZensTurn {
    fn of(local: &LocalGame) -> Option<ZensTurn> {
        local.zen_is_to_move().then(|| ZensTurn {
            id: local.id,
            game: local.game.clone(),
            level: local.settings.level,
        })
    }
}

fn thinking_time(local: &LocalGame) -> Duration {
    let remaining = local.clock.map(|clock| clock.remaining(clock.mover(), browser::now()));
    remaining.map_or(PRACTICE_THINKING, Limits::share_of_clock)
}

pub fn answer_for_zen(session: Session) {
    let zen: Zen = expect_context();
    let zens_turn = Memo::new(move |_| ZensTurn::of(&session.local.read()));
    Effect::new(move || {
        let Some(asked) = zens_turn.get() else { return };
        let reply = RwSignal::new(None);
        let time = thinking_time(&session.local.read_untracked());
        let question = Question::best_move(asked.game.clone(), asked.level, time);
        zen.think(question, move |finding| reply.set(Some(finding.choices[0].turn)));

        let has_waited = RwSignal::new(false);
        let wait = if session.is_following.get_value() { FOLLOWERS_WAIT } else { SHORTEST_REPLY };
        browser::after(wait, move || has_waited.set(true));

        Effect::new(move || {
            let Some(reply) = reply.get().filter(|_| has_waited.get()) else { return };
            if ZensTurn::of(&session.local.read_untracked()).as_ref() == Some(&asked) {
                session.change_as_seen(|local| _ = local.play(reply, browser::now()));
            }
        });
    });
}

#[derive(Clone, Copy)]
pub struct Hints {
    pub shown: RwSignal<Option<Move>>,
    pub wanted: RwSignal<bool>,
}

pub fn give_hints(session: Session) -> Hints {
    let zen: Zen = expect_context();
    let hints = Hints { shown: RwSignal::new(None), wanted: RwSignal::new(false) };
    let situation =
        Memo::new(move |_| session.local.with(|local| (local.id, local.game.clone(), local.step())));
    Effect::new(move || {
        _ = situation.read();
        hints.wanted.set(false);
        hints.shown.set(None);
    });
    Effect::new(move || {
        if !hints.wanted.get() {
            return;
        }
        let (_, game, step) = situation.get_untracked();
        // Once a mill is closed, the hint is the best of the moves that begin with that step.
        let closing = step.closing();
        let lines = if closing.is_some() { usize::from(u8::MAX) } else { 1 };
        let question = Question { lines, ..Question::best_move(game, Level::Master, HINT_THINKING) };
        zen.think(question, move |finding| {
            let mut turns = finding.choices.iter().map(|choice| choice.turn);
            hints.shown.set(turns.find(|turn| closing.is_none_or(|step| turn.step() == step)));
            hints.wanted.set(false);
        });
    });
    Effect::new(move || {
        if hints.shown.read().is_some() {
            browser::after(HINT_SHOWN_FOR, move || hints.shown.set(None));
        }
    });
    hints
}
