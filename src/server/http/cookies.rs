//! A caller's tokens travel as cookies.

use std::time::Duration;

use axum::http::{HeaderMap, HeaderValue, header};
use cookie::{Cookie, SameSite};

use crate::server::{
    commands::{Grants, accounts::SESSION_LIFETIME},
    identity::Token,
};

pub const SESSION: &str = "zen2play_session";
pub const DEVICE: &str = "zen2play_device";
/// As long as browsers keep a cookie.
const DEVICE_LIFETIME: Duration = Duration::from_secs(400 * 24 * 60 * 60);

pub fn token(headers: &HeaderMap, name: &str) -> Option<Token> {
    let lines = headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let cookie = lines.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == name)?;
    Some(Token(cookie.value().to_owned()))
}

pub fn grant(headers: &mut HeaderMap, grants: &Grants, uses_https: bool) {
    let mut set = |name: &str, value: &str, lifetime: Duration| {
        let cookie = Cookie::build((name, value))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(uses_https)
            .max_age(time::Duration::seconds(lifetime.as_secs() as i64));
        if let Ok(line) = HeaderValue::try_from(cookie.to_string()) {
            headers.append(header::SET_COOKIE, line);
        }
    };
    match &grants.session {
        Some(Some(token)) => set(SESSION, &token.0, SESSION_LIFETIME),
        Some(None) => set(SESSION, "", Duration::ZERO),
        None => {}
    }
    if let Some(token) = &grants.device {
        set(DEVICE, &token.0, DEVICE_LIFETIME);
    }
}
