//! Connects a board's taps to whoever owns the game.

use leptos::prelude::*;
use rules::{Game, Move, Point};

use crate::{
    app::phrases,
    play::input::{Refusal, Step, Tap},
};

#[derive(Clone, Copy)]
pub struct Controls {
    pub game: Signal<Game>,
    pub enabled: Signal<bool>,
    pub step: RwSignal<Step>,
    /// The last tap, if it was refused.
    pub refused: RwSignal<Option<(Point, Refusal)>>,
    on_move: Callback<Move>,
    on_mill: Callback<Move>,
}

impl Controls {
    /// `resumed` is the step that a turn begins with. `on_mill` hears of a step whose capture is still to come.
    pub fn new(
        game: Signal<Game>,
        enabled: Signal<bool>,
        resumed: Signal<Step>,
        on_move: Callback<Move>,
        on_mill: Callback<Move>,
    ) -> Controls {
        let step = RwSignal::new(resumed.get_untracked());
        let refused = RwSignal::new(None);
        // A turn begins anew when any of these changes.
        let situation = Memo::new(move |_| (*game.read().position(), enabled.get(), resumed.get()));
        Effect::new(move || {
            let (_, _, first_step) = situation.get();
            step.set(first_step);
            refused.set(None);
        });
        Controls { game, enabled, step, refused, on_move, on_mill }
    }

    /// For a board on which nothing is final, so that a half-made move need not be kept.
    pub fn free(game: Signal<Game>, enabled: Signal<bool>, on_move: Callback<Move>) -> Controls {
        Controls::new(game, enabled, Signal::stored(Step::Idle), on_move, Callback::new(|_| ()))
    }

    /// The step in progress, or `None` while the board takes no taps.
    pub fn active_step(self) -> Option<Step> {
        self.enabled.get().then(|| self.step.get())
    }

    /// Why the last tap was refused, or that a capture is due.
    pub fn advice(self) -> Option<String> {
        let variant = self.game.read_untracked().variant();
        match self.refused.get() {
            Some((_, refusal)) => Some(phrases::refusal(variant, refusal)),
            None => self.step.get().closing().map(|_| [t!(mill), t!(variant; do_capture)].join(" ")),
        }
    }

    pub fn tap(self, point: Point) {
        let Some(step) = untrack(|| self.active_step()) else { return };
        let tap = step.tap(self.game.read_untracked().position(), point);
        self.refused.set(if let Tap::Refuse(refusal) = tap { Some((point, refusal)) } else { None });
        match tap {
            Tap::Refuse(_) => {}
            Tap::Advance(step) => {
                self.step.set(step);
                step.closing().into_iter().for_each(|closing| self.on_mill.run(closing));
            }
            Tap::Play(turn) => {
                self.step.set(Step::Idle);
                self.on_move.run(turn);
            }
        }
    }

    pub fn can_lift(self, point: Point) -> bool {
        untrack(|| self.active_step().is_some_and(|step| step.can_lift(self.game.read().position(), point)))
    }

    pub fn lift(self, point: Point) {
        self.refused.set(None);
        self.step.set(Step::Holding(point));
    }

    /// Puts a held piece down again. A step that closed a mill stays.
    pub fn let_go(self) {
        if matches!(self.step.get_untracked(), Step::Holding(_)) {
            self.step.set(Step::Idle);
        }
    }
}
