//! A game on this device: a match against Zen with clocks, or practice without.

use rules::{
    Game, IllegalMove, Move, Outcome, Reason, Side, Variant,
    clock::{Clock, TimeControl, Timestamp},
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use zen::Level;

use super::{
    credit::{Credit, Owner},
    finished::Finished,
    input::Step,
    saves::{Saved, Upgrade},
};
use crate::wire::{Person, ZenGame};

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

impl Opponent {
    pub const BOTH: [Opponent; 2] = [Opponent::Computer, Opponent::Friend];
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

    /// The same but against Zen at this level or, with `None`, a friend.
    #[must_use]
    pub fn against(self, level: Option<Level>) -> Settings {
        match level {
            Some(level) => Settings { opponent: Opponent::Computer, level, ..self },
            None => Settings { opponent: Opponent::Friend, mode: Mode::Practice, ..self },
        }
    }

    /// `None` against a friend.
    pub fn zen_level(&self) -> Option<Level> {
        self.zen_side().map(|_| self.level)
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
    credit: Credit,
    /// Who played a game that is over, whatever has been chosen since for the next.
    played_as: Option<Settings>,
    /// Whether this ending is among the device's finished games.
    #[serde(default)]
    is_kept: bool,
    /// Whether the player has just asked for this match, and so is ready for its clock.
    #[serde(skip)]
    is_asked_for: bool,
}

impl Saved for LocalGame {
    const UPGRADES: &[Upgrade] = &[add_credit];
}

/// Version 1 knew only whether a game joins the history. Zen is taken to have played at its last level.
fn add_credit(mut game: Value) -> Option<Value> {
    let has_moves = !game.pointer("/game/moves")?.as_str()?.is_empty();
    let level = game.pointer("/settings/level").filter(|_| has_moves).cloned();
    let fields = game.as_object_mut()?;
    let joins_history = fields.remove("joins_history")?;
    let credit =
        json!({ "joins_history": joins_history, "beginner": null, "weakest": level, "assisted": false });
    fields.insert("credit".to_owned(), credit);
    Some(game)
}

impl LocalGame {
    /// The clock of a match starts paused.
    pub fn new(id: u64, game: Game, settings: Settings) -> LocalGame {
        let clock = (settings.mode == Mode::Match).then(|| Clock::new(settings.time));
        let credit = Credit::new();
        LocalGame {
            id,
            settings,
            game,
            closing: None,
            clock,
            ending: None,
            credit,
            played_as: None,
            is_kept: false,
            is_asked_for: false,
        }
    }

    /// From the New game dialog.
    pub fn asked_for(id: u64, variant: Variant, settings: Settings) -> LocalGame {
        LocalGame { is_asked_for: true, ..LocalGame::new(id, Game::new(variant), settings) }
    }

    /// A new game with the same settings.
    pub fn renew(&mut self, id: u64) {
        *self = LocalGame::new(id, Game::new(self.game.variant()), self.settings);
    }

    /// Whether both sides have moved.
    pub fn has_begun(&self) -> bool {
        self.game.ply() >= 2
    }

    pub fn is_unfinished(&self) -> bool {
        self.game.ply() > 0 && self.outcome().is_none()
    }

    pub fn is_untouched_match(&self) -> bool {
        self.clock.is_some() && self.game.ply() == 0
    }

    /// Who is playing or, once the game is over, who played.
    pub fn players(&self) -> Settings {
        match self.outcome() {
            None => self.settings,
            Some(_) => self.played_as.unwrap_or(Settings { level: self.credited_level(), ..self.settings }),
        }
    }

    fn credited_level(&self) -> Level {
        self.credit.weakest.unwrap_or(self.settings.level)
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.played_as = self.outcome().map(|_| self.players());
        change(&mut self.settings);
    }

    pub fn note_hint(&mut self) {
        self.credit.assisted = true;
    }

    /// A game belongs to whoever is signed in at its first move.
    pub fn claim(&mut self, signed_in: Option<Owner>) {
        if self.game.ply() > 0 {
            self.credit.claim(signed_in);
        }
    }

    /// Practice against Zen, with the player to move.
    pub fn taking_over(id: u64, game: Game, settings: Settings) -> LocalGame {
        let settings = Settings {
            mode: Mode::Practice,
            opponent: Opponent::Computer,
            side: game.position().mover(),
            ..settings
        };
        let mut local = LocalGame::new(id, game, settings);
        local.credit.joins_history = false;
        local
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
        let is_zens = self.zen_is_to_move();
        self.game.play(turn)?;
        if is_zens {
            self.credit.note_level(self.settings.level);
        }
        self.credit.joins_history &= self.settings.zen_side().is_some();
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
        let resigned = Outcome::Win(!self.settings.side, Reason::Resigned);
        let ending = if self.has_begun() { resigned } else { Outcome::Abandoned };
        self.ending.get_or_insert(ending);
    }

    /// Whatever `running` says, the clock waits for the player to begin, and stops at the end.
    pub fn run_clock(&mut self, running: bool, now: Timestamp) {
        let has_moved = self.game.ply() > self.settings.side as usize;
        let running = running && (self.is_asked_for || has_moved) && self.outcome().is_none();
        self.clock = self.clock.map(|clock| if running { clock.resumed(now) } else { clock.paused(now) });
    }

    /// A whole game against Zen at its first result, and the name of the account that began it.
    pub fn take_report(&mut self, ended_at: Timestamp) -> Option<(Option<String>, ZenGame)> {
        let outcome = self.outcome().filter(|&outcome| outcome != Outcome::Abandoned)?;
        let players = self.players();
        players.zen_side()?;
        std::mem::take(&mut self.credit.joins_history).then_some(())?;
        let owner = self.credit.owner();
        let report = ZenGame {
            key: self.id,
            game: (&self.game).into(),
            outcome,
            side: players.side,
            level: players.level,
            minutes: self.clock.map(|_| players.time),
            ended_at,
            assisted: self.credit.assisted,
            account: owner.and_then(|owner| owner.id),
        };
        Some((owner.map(|owner| owner.name.clone()), report))
    }

    /// It is given once for each ending.
    pub fn take_finished(&mut self, played_at: Option<Timestamp>) -> Option<Finished> {
        let outcome = self.outcome()?;
        let players = self.players();
        let against = players.zen_side().map(|zen| (!zen, Person::Zen(players.level)));
        let is_new = !std::mem::replace(&mut self.is_kept, true);
        is_new.then(|| Finished { game: (&self.game).into(), outcome, against, played_at })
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
            self.credit.assisted = true;
            self.played_as = None;
            self.is_kept = false;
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

impl Saved for TurnTime {}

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
