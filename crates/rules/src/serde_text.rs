//! Stored and sent values use the same notation that people read.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Game, Outcome, Position, Variant};

macro_rules! as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

as_text!(Variant, Outcome);

#[derive(Serialize, Deserialize)]
struct GameText {
    variant: Variant,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    moves: String,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let start = (*self.start() != Position::start(self.variant())).then(|| self.start().to_string());
        GameText { variant: self.variant(), start, moves: self.moves_text() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let GameText { variant, start, moves } = GameText::deserialize(deserializer)?;
        let start = start.map_or(Ok(Position::start(variant)), |text| Position::parse(variant, &text));
        Game::replay(start.map_err(D::Error::custom)?, &moves).map_err(D::Error::custom)
    }
}
