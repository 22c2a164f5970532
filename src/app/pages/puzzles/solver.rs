//! Runs a try at a puzzle: asks the referee, plays the replies, and records how it went.

use std::time::Duration;

use leptos::prelude::*;
use puzzles::Puzzle;
use rules::Move;
use zen_worker::Appeal;

use crate::{
    app::{
        browser::{
            self,
            sound::{Sound, Speaker},
        },
        online::Progress,
        zen_client::Zen,
    },
    play::{
        attempt::{Attempt, Phase},
        daily::Day,
        training::{Mark, Training},
    },
};

const BETWEEN_MOVES: Duration = Duration::from_millis(650);

#[derive(Clone, Copy)]
pub struct Solver {
    /// `None` while there is no puzzle to show.
    pub attempt: RwSignal<Option<Attempt>>,
    pub phase: Memo<Option<Phase>>,
    /// Asked for at this turn. The first names the idea, and the second marks a point.
    pub hints: RwSignal<u8>,
    /// The day whose streak solving it extends.
    pub day: RwSignal<Option<Day>>,
    pub is_drill: bool,
    pub topic: StoredValue<String>,
    /// Only the first slip, or else the solution, counts.
    is_marked: StoredValue<bool>,
    progress: Progress,
}

impl Solver {
    pub fn new(topic: String, is_drill: bool) -> Solver {
        let attempt = RwSignal::new(None::<Attempt>);
        let solver = Solver {
            attempt,
            phase: Memo::new(move |_| Some(attempt.read().as_ref()?.phase)),
            hints: RwSignal::new(0),
            day: RwSignal::new(None),
            is_drill,
            topic: StoredValue::new(topic),
            is_marked: StoredValue::new(false),
            progress: expect_context(),
        };
        let zen: Zen = expect_context();
        Effect::new(move || solver.carry_on(zen));
        let speaker: Speaker = expect_context();
        Effect::new(move || match solver.phase.get() {
            Some(Phase::Refuted(_)) => {
                speaker.play(Sound::Refusal);
                solver.mark(Mark::Missed);
            }
            Some(Phase::Solved) => {
                speaker.play(Sound::Win);
                solver.mark(Mark::Solved);
                solver.day.get_untracked().inspect(|day| solver.progress.keep(&[day.solved()]));
            }
            _ => {}
        });
        solver
    }

    pub fn begin(self, puzzle: Option<Puzzle>, day: Option<Day>) {
        self.is_marked.set_value(false);
        self.hints.set(0);
        self.day.set(day);
        self.attempt.set(puzzle.map(Attempt::at));
    }

    pub fn change(self, change: impl FnOnce(&mut Attempt)) {
        self.attempt.write().as_mut().map(change);
    }

    fn carry_on(self, zen: Zen) {
        let attempt = self.attempt.read();
        let Some(attempt) = attempt.as_ref() else { return };
        if matches!(attempt.phase, Phase::Judging(_)) {
            let appeal = Appeal { game: attempt.game.clone(), task: attempt.task(), is_drill: self.is_drill };
            zen.rule(appeal, move |ruling| self.change(|attempt| attempt.hear(ruling)));
        } else if attempt.has_move_coming() {
            browser::after(BETWEEN_MOVES, move || self.change(Attempt::advance));
        }
    }

    fn mark(self, mark: Mark) {
        let attempt = self.attempt.read_untracked();
        let Some(attempt) = attempt.as_ref().filter(|_| !self.is_marked.get_value()) else { return };
        self.is_marked.set_value(true);
        let topic = self.topic.get_value();
        let now = browser::wall_time().0;
        self.progress
            .record(&topic, |facts| Training::of(&topic, facts).facts_of(&attempt.puzzle, mark, now));
    }

    pub fn play(self, turn: Move) {
        self.hints.set(0);
        self.change(|attempt| attempt.play(turn));
    }

    pub fn hint(self) {
        self.mark(Mark::Helped);
        self.hints.update(|hints| *hints = hints.saturating_add(1));
    }

    /// The piece to move or, while placing, the point.
    pub fn marked_point(self) -> Option<Move> {
        let right = self.attempt.read().as_ref()?.right_move()?;
        (self.hints.get() > 1).then(|| Move::new(None, right.from().unwrap_or(right.to())))
    }

    pub fn reveal(self) {
        self.mark(Mark::Missed);
        self.change(Attempt::reveal);
    }

    pub fn try_again(self) {
        self.change(|attempt| match attempt.phase {
            Phase::Refuted(_) => attempt.take_back(),
            _ => *attempt = Attempt::at(attempt.puzzle.clone()),
        });
    }
}
