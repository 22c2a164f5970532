//! A game on this device: a match against Zen with clocks, or practice without.

use rules::{
    Game, IllegalMove, Move, Outcome, Reason, Side, Variant,
    clock::{Clock, TimeControl, Timestamp},
};
use serde::{Deserialize, Serialize};
use zen::Level;

use super::{input::Step, saves::Saved};
use crate::wire::ZenGame;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Match,
    Practice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Computer,
    Friend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub mode: Mode,
    /// In practice only. A match is always against Zen.
    pub opponent: Opponent,
    pub level: Level,
    pub side: Side,
    pub time: TimeControl,
}

impl Settings {
    pub fn first_visit(variant: Variant) -> Settings {
        let mode = if variant == Variant::TWELVE { Mode::Match } else { Mode::Practice };
        Settings {
            mode,
            opponent: Opponent::Computer,
            level: Level::Calm,
            side: Side::First,
            time: TimeControl::default(),
        }
    }

    pub fn zen_side(&self) -> Option<Side> {
        (self.mode == Mode::Match || self.opponent == Opponent::Computer).then_some(!self.side)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LocalGame {
    /// Tells one game from the next, whatever their moves.
    pub id: u64,
    pub settings: Settings,
    pub game: Game,
    /// A step that has closed a mill and waits for its capture. Kept so that a reload cannot take it back.
    closing: Option<String>,
    pub clock: Option<Clock>,
    /// An end that the moves do not show.
    ending: Option<Outcome>,
    /// False once the game is not wholly the player's and Zen's, or has had its first ending reported.
    joins_history: bool,
}

impl Saved for LocalGame {
    const VERSION: u32 = 1;
}

impl LocalGame {
    /// The clock of a match starts paused.
    pub fn new(id: u64, game: Game, settings: Settings) -> LocalGame {
        let clock = (settings.mode == Mode::Match).then(|| Clock::new(settings.time));
        LocalGame { id, settings, game, closing: None, clock, ending: None, joins_history: true }
    }

    /// Practice against Zen, with the player to move.
    pub fn taking_over(id: u64, game: Game, settings: Settings) -> LocalGame {
        let settings = Settings {
            mode: Mode::Practice,
            opponent: Opponent::Computer,
            side: game.position().mover(),
            ..settings
        };
        LocalGame { joins_history: false, ..LocalGame::new(id, game, settings) }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome().or(self.ending)
    }

    pub fn zen_is_to_move(&self) -> bool {
        self.outcome().is_none() && self.settings.zen_side() == Some(self.game.position().mover())
    }

    pub fn player_is_to_move(&self) -> bool {
        self.outcome().is_none() && !self.zen_is_to_move()
    }

    pub fn step(&self) -> Step {
        Step::resume(self.game.position(), self.closing.as_deref().filter(|_| self.player_is_to_move()))
    }

    pub fn close_mill(&mut self, step: Move) {
        self.closing = Some(self.game.variant().board().move_text(step));
    }

    pub fn play(&mut self, turn: Move, now: Timestamp) -> Result<(), IllegalMove> {
        self.check_time(now);
        if self.ending.is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.game.play(turn)?;
        self.joins_history &= self.settings.zen_side().is_some();
        self.closing = None;
        self.clock = self.clock.map(|clock| clock.pressed(now));
        Ok(())
    }

    pub fn check_time(&mut self, now: Timestamp) {
        if self.outcome().is_none() {
            self.ending = self.clock.and_then(|clock| clock.outcome(now));
        }
    }

    pub fn resign(&mut self) {
        self.ending = self.ending.or(Some(Outcome::Win(!self.settings.side, Reason::Resigned)));
    }

    /// The clock stands still once the game is over, whatever `running` says.
    pub fn run_clock(&mut self, running: bool, now: Timestamp) {
        let running = running && self.outcome().is_none();
        self.clock = self.clock.map(|clock| if running { clock.resumed(now) } else { clock.paused(now) });
    }

    /// What joins a signed-in player's history: a whole game against Zen that has a result.
    pub fn take_report(&mut self, ended_at: Timestamp) -> Option<ZenGame> {
        let Settings { side, level, time, .. } = self.settings;
        let outcome = self
            .outcome()
            .filter(|&outcome| outcome != Outcome::Abandoned && self.settings.zen_side().is_some())?;
        let minutes = self.clock.map(|_| time);
        std::mem::take(&mut self.joins_history).then(|| ZenGame {
            key: self.id,
            game: (&self.game).into(),
            outcome,
            side,
            level,
            minutes,
            ended_at,
            assisted: false,
            account: None,
        })
    }

    /// The turn that Undo goes back to: the last one that a person played.
    fn undo_target(&self) -> Option<usize> {
        (0..self.game.ply())
            .rfind(|&ply| Some(self.game.positions()[ply].mover()) != self.settings.zen_side())
    }

    pub fn can_undo(&self) -> bool {
        self.settings.mode == Mode::Practice && (self.step() != Step::Idle || self.undo_target().is_some())
    }

    pub fn undo(&mut self) {
        if self.can_undo() {
            if let Some(ply) = self.undo_target().filter(|_| self.step() == Step::Idle) {
                self.game = self.game.until(ply);
            }
            self.closing = None;
        }
    }
}

/// How long the current turn has taken. It is saved every second, apart from the game, so that a
/// ticking clock in one tab can never overwrite a move from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnTime {
    game: u64,
    ply: u32,
    spent_ms: u32,
}

impl Saved for TurnTime {
    const VERSION: u32 = 1;
}

impl TurnTime {
    pub fn of(local: &LocalGame, now: Timestamp) -> Option<TurnTime> {
        local.clock.map(|clock| TurnTime {
            game: local.id,
            ply: clock.ply,
            spent_ms: clock.paused(now).spent_ms,
        })
    }

    pub fn charge_to(self, local: &mut LocalGame) {
        let same_turn = |clock: &&mut Clock| {
            (local.id, clock.ply) == (self.game, self.ply) && clock.running_since.is_none()
        };
        if let Some(clock) = local.clock.as_mut().filter(same_turn) {
            clock.spent_ms = clock.spent_ms.max(self.spent_ms);
        }
    }
}
