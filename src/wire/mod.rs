//! The types that the page and the server exchange.

mod address;
mod error;
mod game;
mod people;
mod progress;
mod push;
mod solved;

pub use address::Address;
pub use error::{Error, Result};
pub use game::{Action, GameId, GameView, InvitationView, Pool, SeatView, ZenGame};
pub use people::{
    Account, GameKind, HistoryEntry, HistoryPage, HistoryPlace, Leader, NAME_LENGTH, NewAccount,
    PASSWORD_LENGTH, Person, Profile, Standing,
};
pub use progress::{Facts, ProgressNews};
pub use push::{BEAT_PERIOD, HERE, LastGame, LiveGame, LobbyView, OpenInvitation, Push, You};
pub use solved::{MOST_SOLVED, MoveValues, SolvedLine};

/// The protocol's version is in every path. It changes only when an older page would misread the
/// server, so that most deploys interrupt nobody.
pub const PREFIX: &str = "/api/v1";
