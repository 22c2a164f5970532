//! A position or a whole game in a link. It lies after the `#`, so it needs no server.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use rules::{Game, GameText, Outcome, Side, record::PLAYER_TAGS, tree::Transcript};

use crate::wire::Address;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'/').remove(b',').remove(b' ');
const NAME_KEYS: [&str; 2] = ["first", "second"];
/// Of a link with comments, glyphs, variations or tags. One without has no version.
const VERSION: &str = "2";

/// What the board shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// So many turns of the main line.
    Turn(usize),
    /// The position after the move that is written in this place, from 1.
    Written(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLink {
    pub transcript: Transcript,
    /// The side whose mistakes are worth trying again, if only one's are.
    pub side: Option<Side>,
    pub place: Option<Place>,
    /// Whether the player is to find a better move there.
    pub is_retry: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    NoVariant,
    LaterVersion,
}

impl GameLink {
    pub fn to(transcript: Transcript) -> GameLink {
        GameLink { transcript, side: None, place: None, is_retry: false }
    }

    pub fn of(game: &Game) -> GameLink {
        GameLink::to(Transcript::of(game.into(), game.outcome()))
    }

    /// A player without a name goes by their colour.
    pub fn played(
        game: GameText,
        outcome: Option<Outcome>,
        names: [String; 2],
        side: Option<Side>,
    ) -> GameLink {
        let named =
            PLAYER_TAGS.map(str::to_owned).into_iter().zip(names).filter(|(_, name)| !name.is_empty());
        GameLink { side, ..GameLink::to(Transcript { game, outcome, tags: named.collect() }) }
    }

    pub fn path(&self) -> String {
        let Transcript { game, outcome, tags } = &self.transcript;
        let mut path = format!("{}#game={}", Address::Review.path(), game.variant);
        let mut add = |key: &str, value: &str| {
            if !value.is_empty() {
                path.extend([
                    "&",
                    key,
                    "=",
                    &utf8_percent_encode(value, ESCAPED).to_string().replace(' ', "+"),
                ]);
            }
        };
        let name_key =
            |tag: &str| PLAYER_TAGS.iter().position(|&player| player == tag).map(|side| NAME_KEYS[side]);
        let is_annotated =
            game.moves.contains(['(', '{', '$']) || tags.iter().any(|(tag, _)| name_key(tag).is_none());
        add("v", if is_annotated { VERSION } else { "" });
        for (tag, value) in tags {
            match name_key(tag) {
                Some(key) => add(key, value),
                None => add("tag", &[tag, ":", value].concat()),
            }
        }
        add("result", &outcome.map(|outcome| outcome.to_string()).unwrap_or_default());
        add("side", self.side.map_or("", Side::name));
        add("start", game.start.as_deref().unwrap_or_default());
        add("moves", &game.moves);
        match self.place {
            Some(Place::Turn(ply)) => add("at", &ply.to_string()),
            Some(Place::Written(number)) => add("node", &number.to_string()),
            None => {}
        }
        add("retry", if self.is_retry { "1" } else { "" });
        path
    }

    /// `fragment` is what follows the `#`.
    pub fn parse(fragment: &str) -> Result<GameLink, LinkError> {
        let decoded =
            |value: &str| percent_decode_str(&value.replace('+', " ")).decode_utf8_lossy().into_owned();
        let fields = || fragment.split('&').filter_map(|field| field.split_once('='));
        let field = |wanted: &str| {
            fields().find(|&(key, _)| key == wanted).map(|(_, value)| decoded(value)).unwrap_or_default()
        };
        if !["", VERSION].contains(&field("v").as_str()) {
            return Err(LinkError::LaterVersion);
        }
        let tag = |(key, value): (&str, &str)| match NAME_KEYS.iter().position(|&name| name == key) {
            Some(side) => Some((PLAYER_TAGS[side].to_owned(), decoded(value))),
            None if key == "tag" => {
                decoded(value).split_once(':').map(|(tag, value)| (tag.to_owned(), value.to_owned()))
            }
            None => None,
        };
        let game = GameText {
            variant: field("game").parse().map_err(|_| LinkError::NoVariant)?,
            start: Some(field("start")).filter(|start| !start.is_empty()),
            moves: field("moves"),
        };
        Ok(GameLink {
            transcript: Transcript {
                game,
                outcome: field("result").parse().ok(),
                tags: fields().filter_map(tag).collect(),
            },
            side: Side::named(&field("side")),
            place: field("node").parse().map(Place::Written).or(field("at").parse().map(Place::Turn)).ok(),
            is_retry: !field("retry").is_empty(),
        })
    }
}
