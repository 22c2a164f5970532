//! What the page and the server share: the server functions and the types on the wire.

pub mod calls;
mod error;
#[cfg(feature = "csr")]
mod fetch;
mod game;
mod people;
mod push;
pub mod route;

pub use error::{Error, Result};
pub use game::{Action, GameId, GameView, InvitationView, Pool, SeatView, ZenGame};
pub use people::{
    Account, GameKind, HistoryEntry, HistoryPage, HistoryPlace, Leader, NAME_LENGTH, NewAccount,
    PASSWORD_LENGTH, Person, Profile, Standing,
};
pub use push::{BEAT_PERIOD, LiveGame, LobbyView, Push, You};

/// The protocol's version is in every path. It changes only when an older page would misread the
/// server, so that most deploys interrupt nobody.
pub const PREFIX: &str = "/api/v1";
