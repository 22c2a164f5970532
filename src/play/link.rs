//! A position or a whole game in a link. It lies after the `#`, so it needs no server.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use rules::{BySide, Game, GameText, Outcome, Position, ReplayError, SetupError, Side, Variant};

use crate::wire::Address;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'/').remove(b',').remove(b' ');
const NAME_KEYS: [&str; 2] = ["first", "second"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLink {
    pub game: Game,
    pub outcome: Option<Outcome>,
    pub names: BySide<String>,
    /// The side whose mistakes are worth trying again, if only one's are.
    pub side: Option<Side>,
    /// How many turns are shown, if not all.
    pub at: Option<usize>,
    /// Whether the player is to find a better move there.
    pub is_retry: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    NoVariant,
    Start(Variant, SetupError),
    Move(Variant, ReplayError),
}

/// For a game that is still text.
pub fn path(game: &GameText, outcome: Option<Outcome>, names: &[String; 2], side: Option<Side>) -> String {
    let result = outcome.map(|outcome| outcome.to_string()).unwrap_or_default();
    let fields = [
        (NAME_KEYS[0], names[0].as_str()),
        (NAME_KEYS[1], &names[1]),
        ("result", &result),
        ("side", side.map_or("", Side::name)),
        ("start", game.start.as_deref().unwrap_or_default()),
        ("moves", &game.moves),
    ];
    let mut path = format!("{}#game={}", Address::Review.path(), game.variant);
    for (key, value) in fields.into_iter().filter(|(_, value)| !value.is_empty()) {
        path.extend(["&", key, "=", &utf8_percent_encode(value, ESCAPED).to_string().replace(' ', "+")]);
    }
    path
}

impl GameLink {
    pub fn of(game: Game) -> GameLink {
        GameLink { outcome: game.outcome(), game, names: BySide::default(), side: None, at: None, is_retry: false }
    }

    pub fn path(&self) -> String {
        let path = path(&GameText::from(&self.game), self.outcome, &self.names.0, self.side);
        match self.at {
            Some(ply) if self.is_retry => format!("{path}&at={ply}&retry=1"),
            Some(ply) => format!("{path}&at={ply}"),
            None => path,
        }
    }

    /// `fragment` is what follows the `#`.
    pub fn parse(fragment: &str) -> Result<GameLink, LinkError> {
        let field = |key: &str| {
            let value = fragment
                .split('&')
                .find_map(|field| field.strip_prefix(key)?.strip_prefix('='))
                .unwrap_or_default();
            percent_decode_str(&value.replace('+', " ")).decode_utf8_lossy().into_owned()
        };
        let variant: Variant = field("game").parse().map_err(|_| LinkError::NoVariant)?;
        let start = match field("start").as_str() {
            "" => Ok(Position::start(variant)),
            text => Position::parse(variant, text).and_then(|start| start.setup().validate_in_step()),
        };
        let start = start.map_err(|error| LinkError::Start(variant, error))?;
        let game = Game::replay(start, &field("moves")).map_err(|error| LinkError::Move(variant, error))?;
        Ok(GameLink {
            outcome: game.outcome().or(field("result").parse().ok()),
            at: field("at").parse().ok().filter(|&ply| ply < game.ply()),
            is_retry: !field("retry").is_empty(),
            game,
            names: BySide(NAME_KEYS.map(field)),
            side: Side::named(&field("side")),
        })
    }
}
