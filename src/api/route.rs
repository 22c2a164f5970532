use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use rules::Variant;

use super::GameId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Play(Variant),
    Learn(Variant),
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

impl Route {
    pub fn parse(path: &str) -> Option<Route> {
        Some(match path.split('/').filter(|part| !part.is_empty()).collect::<Vec<_>>()[..] {
            [] => Route::Home,
            ["play", variant] => Route::Play(variant.parse().ok()?),
            ["learn", variant] => Route::Learn(variant.parse().ok()?),
            ["review"] => Route::Review,
            ["online"] => Route::Online,
            ["game", id] => Route::Game(id.parse().ok()?),
            ["player", name] => Route::Player(percent_decode_str(name).decode_utf8().ok()?.into_owned()),
            ["leaderboard"] => Route::Leaderboard,
            ["signup"] => Route::SignUp,
            ["signin"] => Route::SignIn,
            ["recover"] => Route::Recover,
            ["account"] => Route::Account,
            _ => return None,
        })
    }

    pub fn path(&self) -> String {
        match self {
            Route::Home => "/".to_owned(),
            Route::Play(variant) => format!("/play/{variant}"),
            Route::Learn(variant) => format!("/learn/{variant}"),
            Route::Review => "/review".to_owned(),
            Route::Online => "/online".to_owned(),
            Route::Game(id) => format!("/game/{id}"),
            Route::Player(name) => format!("/player/{}", utf8_percent_encode(name, NON_ALPHANUMERIC)),
            Route::Leaderboard => "/leaderboard".to_owned(),
            Route::SignUp => "/signup".to_owned(),
            Route::SignIn => "/signin".to_owned(),
            Route::Recover => "/recover".to_owned(),
            Route::Account => "/account".to_owned(),
        }
    }
}
