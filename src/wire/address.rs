use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use rules::Variant;

use super::GameId;

/// A page of the site.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    Home,
    Play(Variant),
    Learn(Variant),
    Puzzles(Variant),
    Ladder(Variant),
    /// Those that this device keeps.
    Games,
    Review,
    Online,
    Game(GameId),
    Player(String),
    Leaderboard,
    SignUp,
    SignIn,
    Recover,
    Account,
}

impl Address {
    pub fn parse(path: &str) -> Option<Address> {
        Some(match path.split('/').filter(|part| !part.is_empty()).collect::<Vec<_>>()[..] {
            [] => Address::Home,
            ["play", variant] => Address::Play(variant.parse().ok()?),
            ["learn", variant] => Address::Learn(variant.parse().ok()?),
            ["puzzles", variant] => {
                Address::Puzzles(variant.parse().ok().filter(|it| puzzles::VARIANTS.contains(it))?)
            }
            ["ladder", variant] => Address::Ladder(variant.parse().ok()?),
            ["games"] => Address::Games,
            ["review"] => Address::Review,
            ["online"] => Address::Online,
            ["game", id] => Address::Game(id.parse().ok()?),
            ["player", name] => Address::Player(percent_decode_str(name).decode_utf8().ok()?.into_owned()),
            ["leaderboard"] => Address::Leaderboard,
            ["signup"] => Address::SignUp,
            ["signin"] => Address::SignIn,
            ["recover"] => Address::Recover,
            ["account"] => Address::Account,
            _ => return None,
        })
    }

    pub fn path(&self) -> String {
        match self {
            Address::Home => "/".to_owned(),
            Address::Play(variant) => format!("/play/{variant}"),
            Address::Learn(variant) => format!("/learn/{variant}"),
            Address::Puzzles(variant) => format!("/puzzles/{variant}"),
            Address::Ladder(variant) => format!("/ladder/{variant}"),
            Address::Games => "/games".to_owned(),
            Address::Review => "/review".to_owned(),
            Address::Online => "/online".to_owned(),
            Address::Game(id) => format!("/game/{id}"),
            Address::Player(name) => format!("/player/{}", utf8_percent_encode(name, NON_ALPHANUMERIC)),
            Address::Leaderboard => "/leaderboard".to_owned(),
            Address::SignUp => "/signup".to_owned(),
            Address::SignIn => "/signin".to_owned(),
            Address::Recover => "/recover".to_owned(),
            Address::Account => "/account".to_owned(),
        }
    }
}
