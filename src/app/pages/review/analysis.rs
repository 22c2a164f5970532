//! The state of a review: the game, what is on the board, and Zen's findings as they come.

use leptos::prelude::*;
use rules::{Game, Move, Side};
use zen::Level;
use zen_worker::Question;

use crate::{
    app::zen_client::Zen,
    play::review::{self, Fault, Finding, Grade},
};

const LINES: usize = 3;
/// Shared among a game's positions, within these bounds for each.
const WHOLE_GAME_NODES: u32 = 18_000_000;
const FEWEST_NODES: u32 = 100_000;
const MOST_NODES: u32 = 500_000;
/// A slower device stops short, so that its review takes no longer.
const SLOWEST_NODES_PER_MILLISECOND: u32 = 1800;

fn question(game: Game, nodes: u32) -> Question {
    let millis = nodes / SLOWEST_NODES_PER_MILLISECOND;
    Question { game, level: Level::Master, millis, nodes: Some(nodes), lines: LINES }
}

#[derive(Clone, Copy)]
pub struct Analysis {
    pub game: Memo<Game>,
    /// The turn of the game that is shown, or that the tried moves start from. `None` is its end.
    pub looking_back: RwSignal<Option<usize>>,
    /// The game up to there, and the moves that the player has tried since.
    pub shown: Memo<Game>,
    tried: RwSignal<Vec<Move>>,
    /// For the game's positions from its start.
    pub findings: RwSignal<Vec<Finding>>,
    /// For the positions after the tried moves, from the first.
    tried_findings: RwSignal<Vec<Finding>>,
    pub faults: Memo<Vec<Option<Fault>>>,
    /// The turn whose mistake the player is trying to better.
    pub retrying: RwSignal<Option<usize>>,
    /// Whose mistakes are tried again, if only one side's.
    side: Option<Side>,
}

impl Analysis {
    pub fn start(game: Game, side: Option<Side>, at: Option<usize>) -> Analysis {
        let game = Memo::new(move |_| game.clone());
        let looking_back = RwSignal::new(at);
        let tried = RwSignal::new(Vec::new());
        let findings = RwSignal::new(Vec::new());
        let shown = Memo::new(move |_| {
            let mut shown = game.read().until(looking_back.get().unwrap_or(usize::MAX));
            _ = tried.read().iter().try_for_each(|&turn| shown.play(turn));
            shown
        });
        let faults = Memo::new(move |_| review::faults(&game.read(), &findings.read()));
        let tried_findings = RwSignal::new(Vec::new());
        let retrying = RwSignal::new(None);
        let analysis =
            Analysis { game, looking_back, shown, tried, findings, tried_findings, faults, retrying, side };
        Effect::new(move || {
            analysis.take_back_to(0);
            let ply = looking_back.get();
            retrying.maybe_update(|retrying| retrying.take_if(|retried| Some(*retried) != ply).is_some());
        });
        analysis.keep_asking();
        analysis
    }

    /// A tried move comes before the rest of the game, because the player is waiting for it.
    fn keep_asking(self) {
        let next = Memo::new(move |_| {
            let found = self.findings.read().len();
            let found_tried = self.tried_findings.read().len();
            if found_tried < self.tried.read().len() {
                Some((true, self.shown.read().until(self.ply() + found_tried + 1)))
            } else {
                (found <= self.game.read().ply()).then(|| (false, self.game.read().until(found)))
            }
        });
        let share = (WHOLE_GAME_NODES / (self.game.read_untracked().ply() as u32 + 1))
            .clamp(FEWEST_NODES, MOST_NODES);
        let zen: Zen = expect_context();
        Effect::new(move || {
            let Some((is_tried, game)) = next.get() else { return };
            let findings = if is_tried { self.tried_findings } else { self.findings };
            let keep = move |finding| findings.write().push(finding);
            match Finding::of_ending(&game) {
                Some(finding) => keep(finding),
                None => zen.think(question(game, if is_tried { MOST_NODES } else { share }), keep),
            }
        });
    }

    pub fn ply(self) -> usize {
        self.looking_back.get().unwrap_or(self.game.read().ply())
    }

    pub fn show(self, ply: usize) {
        self.looking_back.set((ply < self.game.read_untracked().ply()).then_some(ply));
    }

    pub fn tried_moves(self) -> usize {
        self.tried.read().len()
    }

    pub fn try_move(self, turn: Move) {
        self.tried.write().push(turn);
    }

    pub fn take_back_to(self, tried_moves: usize) {
        self.tried.write().truncate(tried_moves);
        self.tried_findings.write().truncate(tried_moves);
    }

    /// For the position after so many of the tried moves.
    fn finding_after(self, tried_moves: usize) -> Option<Finding> {
        match tried_moves.checked_sub(1) {
            None => self.findings.read().get(self.ply()).cloned(),
            Some(place) => self.tried_findings.read().get(place).cloned(),
        }
    }

    pub fn finding(self) -> Option<Finding> {
        self.finding_after(self.tried_moves())
    }

    /// Whether the move that led to the board was at fault. The outer `None` means not known yet.
    pub fn last_fault(self) -> Option<Option<Fault>> {
        let shown = self.shown.read();
        let &played = shown.moves().last()?;
        let before = shown.ply() - 1;
        match self.tried_moves().checked_sub(1) {
            None => self.faults.read().get(before).copied(),
            Some(earlier) => Some(review::judge(
                &shown.positions()[before],
                played,
                &self.finding_after(earlier)?,
                &self.finding()?,
            )),
        }
    }

    /// The first mistake or blunder from this turn on.
    pub fn mistake_from(self, first: usize) -> Option<usize> {
        let game = self.game.read();
        let faults = self.faults.read();
        let is_own = |ply: usize| self.side.is_none_or(|side| game.positions()[ply].mover() == side);
        (first..faults.len())
            .find(|&ply| is_own(ply) && faults[ply].is_some_and(|fault| fault.grade >= Grade::Mistake))
    }

    pub fn retry(self, mistake: Option<usize>) {
        self.retrying.set(mistake);
        self.show(mistake.unwrap_or(untrack(|| self.ply())));
    }
}
