use std::collections::{HashMap, hash_map::Entry};

use crate::{IllegalMove, Move, Outcome, Position, Reason, Side, Variant};

/// The occurrence of a position that draws, where repetition does.
const DRAWING_OCCURRENCE: u8 = 3;

/// A start and the moves since. Everything else is derived from those.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The start, then the position after each move.
    positions: Vec<Position>,
    moves: Vec<Move>,
    /// By repetition key, where repetition draws. Counting them anew for each move would be quadratic.
    occurrences: HashMap<u64, u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum MoveError {
    #[error("it is not a move on this board")]
    Unreadable,
    #[error("this number is out of sequence, so moves before it are missing or written twice")]
    OutOfSequence,
    #[error("it takes two pieces for a double mill, which is another rule than the one played here")]
    DoubleCapture,
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

/// A move of a list that could not be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {} \"{text}\": {reason}", self.number())]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ReplayError {
    /// How many turns came before it.
    pub ply: usize,
    pub text: String,
    pub reason: MoveError,
}

impl ReplayError {
    /// As a record numbers it: one number for a turn of each side.
    pub fn number(&self) -> usize {
        self.ply / 2 + 1
    }

    pub(crate) fn new(ply: usize, text: &str, reason: MoveError) -> ReplayError {
        const LONGEST_QUOTE: usize = 24;
        ReplayError { ply, text: text.chars().take(LONGEST_QUOTE).collect(), reason }
    }
}

impl Game {
    pub fn new(variant: Variant) -> Game {
        Game::from_position(Position::start(variant))
    }

    pub fn from_position(start: Position) -> Game {
        let mut game = Game { positions: Vec::new(), moves: Vec::new(), occurrences: HashMap::new() };
        game.reach(start);
        game
    }

    fn reach(&mut self, position: Position) {
        if position.variant().repetition_draws {
            *self.occurrences.entry(position.repetition_key()).or_default() += 1;
        }
        self.positions.push(position);
    }

    /// Plays moves that white space separates.
    pub fn replay(start: Position, moves: &str) -> Result<Game, ReplayError> {
        let mut game = Game::from_position(start);
        for text in moves.split_whitespace() {
            game.play_text(text).map_err(|reason| ReplayError::new(game.ply(), text, reason))?;
        }
        Ok(game)
    }

    pub fn variant(&self) -> Variant {
        self.start().variant()
    }

    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    pub fn position(&self) -> &Position {
        &self.positions[self.ply()]
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn moves_text(&self) -> String {
        self.variant().board().moves_text(&self.moves)
    }

    /// How many turns have been played.
    pub fn ply(&self) -> usize {
        self.moves.len()
    }

    /// As a record numbers the turn that follows so many: one number for a turn of each side.
    pub fn move_number(&self, ply: usize) -> usize {
        (ply + self.start().mover() as usize) / 2 + 1
    }

    /// Of the turn that follows so many.
    pub fn mover_at(&self, ply: usize) -> Side {
        Side::BOTH[(ply + self.start().mover() as usize) % 2]
    }

    fn occurrences(&self, position: &Position) -> u8 {
        self.occurrences.get(&position.repetition_key()).copied().unwrap_or(0)
    }

    /// Whether a legal move brings back an earlier position, in a game where repetition draws.
    pub fn would_repeat(&self, turn: Move) -> bool {
        self.occurrences(&self.position().after(turn)) > 0
    }

    /// Whether a position that can come again would then draw.
    pub fn is_near_repetition(&self) -> bool {
        let material =
            |position: &Position| Side::BOTH.map(|side| (position.strength(side), position.hand(side)));
        let mut returnable =
            self.positions.iter().rev().take_while(|it| material(it) == material(self.position()));
        returnable.any(|position| self.occurrences(position) + 1 >= DRAWING_OCCURRENCE)
    }

    pub fn would_draw_by_repetition(&self, turn: Move) -> bool {
        let next = self.position().after(turn);
        next.outcome().is_none() && self.occurrences(&next) + 1 >= DRAWING_OCCURRENCE
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome().or_else(|| {
            (self.occurrences(self.position()) >= DRAWING_OCCURRENCE)
                .then_some(Outcome::Draw(Reason::Repetition))
        })
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        if self.outcome().is_some() { Vec::new() } else { self.position().legal_moves() }
    }

    pub fn play(&mut self, turn: Move) -> Result<(), IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.position().check(turn)?;
        self.reach(self.position().after(turn));
        self.moves.push(turn);
        Ok(())
    }

    pub fn play_text(&mut self, text: &str) -> Result<(), MoveError> {
        Ok(self.play(self.variant().board().parse_move(text).ok_or(MoveError::Unreadable)?)?)
    }

    pub fn take_back(&mut self) {
        let Some(left) = self.moves.pop().and_then(|_| self.positions.pop()) else { return };
        if let Entry::Occupied(mut count) = self.occurrences.entry(left.repetition_key()) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }

    /// The shortest game from a set-up position that ends in this one's, with its barred mills and its count.
    #[must_use]
    pub fn shortened(&self) -> Game {
        let from = |ply: usize| {
            let mut game = Game::from_position(self.positions[ply].setup().validate().ok()?);
            self.moves[ply..].iter().try_for_each(|&turn| game.play(turn)).ok()?;
            (game.position() == self.position()).then_some(game)
        };
        (0..=self.ply()).rev().find_map(from).unwrap_or_else(|| self.clone())
    }

    /// The game as it stood after `ply` turns.
    #[must_use]
    pub fn until(&self, ply: usize) -> Game {
        let ply = ply.min(self.ply());
        let mut earlier = Game::from_position(*self.start());
        self.positions[1..=ply].iter().for_each(|&position| earlier.reach(position));
        earlier.moves = self.moves[..ply].to_vec();
        earlier
    }
}
