use leptos::server_fn::{
    codec::JsonEncoding,
    error::{FromServerFnError, ServerFnErrorErr},
};
use rules::IllegalMove;
use serde::{Deserialize, Serialize};

pub type Result<T> = std::result::Result<T, Error>;

/// Why a call was refused. It never carries internals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Error {
    /// No server or no database answered. The call may or may not have happened, and is safe to repeat.
    Unavailable,
    Malformed,
    Outdated,
    CrossOrigin,
    TooManyRequests,
    NotFound,
    SignInNeeded,
    NameLength,
    NameCharacters,
    NameReserved,
    NameTaken,
    PasswordLength,
    PasswordCommon,
    WrongPassword,
    WrongRecoveryCode,
    NotOffered,
    OfferTooSoon,
    GameTooLong,
    HistoryFull,
    ProgressFull,
    AlreadyPlaying,
    OpponentIsPlaying,
    OwnInvitation,
    HostIsAway,
    TermsChanged,
    NotConnected,
    NotYourGame,
    NotYourTurn,
    /// The move was for a turn other than the current one.
    WrongTurn,
    Illegal(IllegalMove),
}

impl Error {
    pub const GAME_OVER: Error = Error::Illegal(IllegalMove::GameOver);
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&serde_json::to_string(self).unwrap_or_default())
    }
}

impl std::error::Error for Error {}

impl FromServerFnError for Error {
    type Encoder = JsonEncoding;

    /// On the server Leptos fails only on a request that it cannot read. In the page it fails on an
    /// answer that did not come, or that came from a proxy in the server's place.
    fn from_server_fn_error(_: ServerFnErrorErr) -> Error {
        if cfg!(feature = "ssr") { Error::Malformed } else { Error::Unavailable }
    }
}
