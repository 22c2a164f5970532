use crate::{Game, Position, ReplayError, SetupError, Variant};

/// A game as it is stored and sent. Nothing checks its moves until it is replayed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct GameText {
    pub variant: Variant,
    /// `None` for the usual start.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub start: Option<String>,
    pub moves: String,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameTextError {
    #[error(transparent)]
    Start(#[from] SetupError),
    #[error(transparent)]
    Move(#[from] ReplayError),
}

impl GameText {
    pub fn from_usual_start(variant: Variant, moves: String) -> GameText {
        GameText { variant, start: None, moves }
    }

    pub fn starting_position(&self) -> Result<Position, SetupError> {
        self.start
            .as_ref()
            .map_or(Ok(Position::start(self.variant)), |text| Position::parse(self.variant, text))
    }

    pub fn replay(&self) -> Result<Game, GameTextError> {
        Ok(Game::replay(self.starting_position()?, &self.moves)?)
    }

    pub fn turns(&self) -> impl Iterator<Item = &str> {
        self.moves.split_ascii_whitespace()
    }

    pub fn ply(&self) -> usize {
        self.turns().count()
    }

    pub fn push(&mut self, turn: &str) {
        if !self.moves.is_empty() {
            self.moves.push(' ');
        }
        self.moves.push_str(turn);
    }
}

impl From<&Game> for GameText {
    fn from(game: &Game) -> GameText {
        let variant = game.variant();
        let is_set_up = *game.start() != Position::start(variant);
        GameText { variant, start: is_set_up.then(|| game.start().to_string()), moves: game.moves_text() }
    }
}
