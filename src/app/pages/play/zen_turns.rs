//! Zen's replies and hints in a local game.

use std::time::Duration;

use leptos::prelude::*;
use rules::Move;
use zen::{Level, Limits};
use zen_worker::Question;

use super::session::Session;
use crate::app::{browser, reactive::effect, zen_client::Zen};

/// A reply waits at least this long, so that the player sees their own move land.
const SHORTEST_REPLY: Duration = Duration::from_millis(400);
/// The tab in which the player moved answers for Zen. Another steps in only if that one has gone.
const FOLLOWERS_WAIT: Duration = Duration::from_secs(4);
const PRACTICE_THINKING: Duration = Duration::from_millis(900);
const HINT_THINKING: Duration = Duration::from_millis(400);
const HINT_SHOWN_FOR: Duration = Duration::from_secs(4);

pub fn answer_for_zen(session: Session) {
    let zen = Zen::get();
    let current_turn = move || {
        let local = session.local.read();
        local.zen_is_to_move().then(|| (local.id, local.game.clone(), local.settings.level))
    };
    let turn = Memo::new(move |_| current_turn());
    effect(move || {
        let asked = turn.get()?;
        let (reply, has_waited) = (RwSignal::new(None), RwSignal::new(false));
        let wait = if session.is_following.get_value() { FOLLOWERS_WAIT } else { SHORTEST_REPLY };
        browser::after(wait, move || has_waited.set(true));
        let clock = session.local.read_untracked().clock;
        let time = clock.map_or(PRACTICE_THINKING, |clock| {
            Limits::share_of_clock(clock.remaining(clock.mover(), browser::now()))
        });
        let question = Question::best_move(asked.1.clone(), asked.2, time);
        zen.think(question, move |finding| reply.set(Some(finding.lines[0].turn)));
        effect(move || {
            let reply =
                reply.get().filter(|_| has_waited.get() && untrack(current_turn).as_ref() == Some(&asked))?;
            session.change_as_seen(|local| _ = local.play(reply, browser::now()));
            Some(())
        });
        Some(())
    });
}

#[derive(Clone, Copy)]
pub struct Hints {
    pub shown: RwSignal<Option<Move>>,
    pub wanted: RwSignal<bool>,
}

pub fn give_hints(session: Session) -> Hints {
    let (zen, hints) = (Zen::get(), Hints { shown: RwSignal::new(None), wanted: RwSignal::new(false) });
    effect(move || {
        session.local.track();
        hints.wanted.set(false);
        hints.shown.set(None);
    });
    effect(move || {
        hints.wanted.get().then_some(())?;
        let local = session.local.get_untracked();
        let closing = local.step().closing();
        // Once a mill is closed, the hint is the best of the moves that begin with that step.
        let lines = if closing.is_some() { usize::from(u8::MAX) } else { 1 };
        let question = Question { lines, ..Question::best_move(local.game, Level::Master, HINT_THINKING) };
        zen.think(question, move |finding| {
            hints.shown.set(
                finding
                    .lines
                    .iter()
                    .map(|line| line.turn)
                    .find(|turn| closing.is_none_or(|step| turn.step() == step)),
            );
            hints.wanted.set(false);
        });
        Some(())
    });
    effect(move || hints.shown.get().map(|_| browser::after(HINT_SHOWN_FOR, move || hints.shown.set(None))));
    hints
}
