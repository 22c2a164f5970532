use std::time::Duration;

use rules::{BySide, Outcome, Side, clock::Timestamp};
use serde::{Deserialize, Serialize};

use super::{GameId, GameView, InvitationView, Person, Pool};

/// The server sends [`Push::Beat`] this often, so that silence means a dead connection.
pub const BEAT_PERIOD: Duration = Duration::from_secs(5);

/// A page's answer to each beat. Its browser would answer pings for it even while it is frozen.
pub const HERE: &str = "here";

/// From the server to a page. Each message is a whole state, never a difference, so none can be missed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Push {
    /// The server's time.
    Beat(Timestamp),
    You(Box<You>),
    Lobby(LobbyView),
    Game(Box<GameView>),
    Invitation(InvitationView),
    /// There is no such game or invitation.
    Missing,
    /// The session has ended, and the socket closes.
    SignedOut,
    /// The page speaks another protocol, and the socket closes.
    Outdated,
}

/// What concerns this socket's player alone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct You {
    /// Names this socket in a `seek`. Only a player's socket has one.
    pub connection: Option<i64>,
    /// In the game that the socket watches.
    pub side: Option<Side>,
    pub live_game: Option<GameId>,
    /// What this socket's place in the queue is for.
    pub seeking: Option<Pool>,
    /// Whether the watched invitation would be rated if this player accepted it.
    pub invitation_rated: bool,
    /// The player's own, newest first. There are none to tell of during a live game.
    pub invitations: Vec<OpenInvitation>,
    /// The player's latest result, if that was against a person and no game is live.
    pub last_game: Option<LastGame>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenInvitation {
    pub id: GameId,
    pub pool: Pool,
    pub rated: bool,
    /// Somebody has accepted it, and waits for the host.
    pub accepted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastGame {
    pub id: GameId,
    pub side: Side,
    pub opponent: Person,
    pub outcome: Outcome,
    /// By the opponent.
    pub rematch_offered: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LobbyView {
    /// The pools in which somebody waits, and how many do.
    pub waiting: Vec<(Pool, u32)>,
    /// The latest to have started.
    pub games: Vec<LiveGame>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveGame {
    pub id: GameId,
    pub pool: Pool,
    pub people: BySide<Person>,
}
