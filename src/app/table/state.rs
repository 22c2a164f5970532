use leptos::prelude::*;
use rules::{BySide, Game, Move, Outcome, Side, clock::Clock};

use crate::{
    play::{input::Step, link::GameLink},
    wire::Address,
};

/// Who sits on one side of the table.
#[derive(Clone, Default, PartialEq)]
pub struct Nameplate {
    pub name: String,
    /// For a shared game, in place of a name such as "You". Empty for none.
    pub shared_name: Option<String>,
    /// What to say beside the name: that this is a computer, or a rating.
    pub note: String,
    pub is_away: bool,
    pub profile: Option<Address>,
}

/// What the table shows. Its owner keeps the game and decides what a move does.
#[derive(Clone, Copy)]
pub struct TableState {
    pub game: Memo<Game>,
    pub outcome: Memo<Option<Outcome>>,
    /// In the page's own time.
    pub clock: Memo<Option<Clock>>,
    pub nameplates: Memo<BySide<Nameplate>>,
    /// The side that the person at this screen plays, if it is exactly one.
    pub viewer: Memo<Option<Side>>,
    pub may_move: Signal<bool>,
    /// A half-made move to carry on with.
    pub resumed: Signal<Step>,
    pub hint: Signal<Option<Move>>,
    /// News for the message bar, in place of its usual advice.
    pub remark: Signal<Option<String>>,
    /// A screen reader must not read such a remark out again every second.
    pub remark_counts_down: Signal<bool>,
    /// Whether the last move on the board has not reached the server.
    pub is_unsent: Signal<bool>,
    /// Whether the clocks are only the page's own reckoning.
    pub is_unsure: Signal<bool>,
    /// How many turns are shown, while the player is looking back.
    pub looking_back: RwSignal<Option<usize>>,
    pub rules_open: RwSignal<bool>,
}

/// How an ending feels at this screen. Between two friends, and to a spectator, any win is one.
#[derive(Clone, Copy)]
pub enum Mood {
    Won,
    Drawn,
    Lost,
}

impl TableState {
    pub fn mood(self) -> Option<Mood> {
        Some(match self.outcome.get()?.winner() {
            None => Mood::Drawn,
            Some(winner) if self.viewer.get() == Some(!winner) => Mood::Lost,
            Some(_) => Mood::Won,
        })
    }

    /// To the game's review.
    pub fn link(self) -> GameLink {
        let names = self.nameplates.get().0.map(|plate| plate.shared_name.unwrap_or(plate.name));
        GameLink::played((&*self.game.read()).into(), self.outcome.get(), names, self.viewer.get())
    }

    pub fn names(self) -> BySide<String> {
        BySide(self.nameplates.get().0.map(|plate| plate.name))
    }
}
