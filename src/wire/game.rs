use std::{fmt, str::FromStr};

use rules::{
    BySide, GameText, Outcome, Side, Variant,
    clock::{Clock, TimeControl, Timestamp},
};
use serde::{Deserialize, Serialize};
use zen::Level;

use super::{Error, Person};

/// Ten letters and digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId([u8; 10]);

impl GameId {
    /// Without the letters and digits that people confuse.
    const ALPHABET: &[u8] = b"23456789abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ";

    pub fn from_entropy(bytes: &[u8; 32]) -> GameId {
        GameId(std::array::from_fn(|place| {
            GameId::ALPHABET[usize::from(bytes[place]) % GameId::ALPHABET.len()]
        }))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

impl AsRef<str> for GameId {
    fn as_ref(&self) -> &str {
        self.as_str()
    }
}

impl FromStr for GameId {
    type Err = Error;

    fn from_str(text: &str) -> Result<GameId, Error> {
        let letters = text
            .as_bytes()
            .try_into()
            .ok()
            .filter(|_| text.bytes().all(|letter| letter.is_ascii_alphanumeric()));
        letters.map(GameId).ok_or(Error::NotFound)
    }
}

impl TryFrom<String> for GameId {
    type Error = Error;

    fn try_from(text: String) -> Result<GameId, Error> {
        text.parse()
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> String {
        id.as_str().to_owned()
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

/// A game and a time: what two players must agree on to be paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pool {
    pub variant: Variant,
    pub minutes: TimeControl,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatView {
    pub person: Person,
    /// Before the game.
    pub rating: Option<i32>,
    /// Once a rated game is over.
    pub rating_change: Option<i32>,
    pub connected: bool,
    /// The first ply at which this side may offer a draw or, after the end, a rematch.
    pub offers_from: usize,
}

/// A whole game, the same for every viewer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameView {
    pub id: GameId,
    /// Rises with every change. Of two views, the one with the higher revision is the truth.
    pub revision: u32,
    pub game: GameText,
    pub minutes: Option<TimeControl>,
    pub rated: bool,
    pub seats: BySide<SeatView>,
    /// In the server's time.
    pub clock: Option<Clock>,
    pub outcome: Option<Outcome>,
    pub draw_offer: Option<Side>,
    pub rematch_offer: Option<Side>,
    pub rematch_rated: bool,
    pub next_game: Option<GameId>,
    pub started_at: Timestamp,
    /// A game against Zen with Undo or Hint.
    pub assisted: bool,
}

impl GameView {
    /// Until both sides have moved, a game can be aborted, and no draw can be offered.
    pub fn has_begun(&self) -> bool {
        self.clock.is_none_or(|clock| !clock.is_first_move())
    }

    pub fn may_offer(&self, side: Side) -> bool {
        self.game.ply() >= self.seats[side].offers_from
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InvitationView {
    pub host: String,
    pub pool: Pool,
    pub rated: bool,
}

/// What a player can do besides moving. An offer that meets the opponent's own accepts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// Aborts a game that has not begun.
    Resign,
    /// Is refused once the game has begun, so that it never costs a rating.
    Abort,
    OfferDraw,
    OfferRematch,
    /// Turns down the opponent's offer, or takes back one's own.
    Decline,
}

/// A finished game against Zen, as the page reports it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ZenGame {
    /// Chosen by the page, so that sending the game twice stores it once.
    pub key: u64,
    pub game: GameText,
    pub outcome: Outcome,
    pub side: Side,
    pub level: Level,
    pub minutes: Option<TimeControl>,
    pub ended_at: Timestamp,
    /// With Undo or Hint.
    #[serde(default)]
    pub assisted: bool,
    /// The id of the account that began it, since a name can pass to another.
    #[serde(default)]
    pub account: Option<i64>,
}
