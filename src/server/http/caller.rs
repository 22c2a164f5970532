//! Who is asking.

use std::{
    convert::Infallible,
    net::IpAddr,
    sync::{Arc, Mutex, PoisonError},
};

use axum::{
    extract::FromRequestParts,
    http::{HeaderValue, header, request::Parts},
};
use cookie::{Cookie, SameSite};

use super::{Config, connections::Peer};
use crate::{
    api::Error,
    server::{
        Node, Result,
        accounts::sessions::{LIFETIME, Token},
        store::players::Player,
    },
};

const COOKIE: &str = "zen2play_session";

#[derive(Clone)]
pub struct Caller {
    pub node: Arc<Node>,
    pub address: IpAddr,
    pub token: Option<Token>,
    uses_https: bool,
    new_cookie: Arc<Mutex<Option<HeaderValue>>>,
}

/// The nearest address that is not a trusted proxy's. What lies beyond it may be made up.
pub(super) fn address(parts: &Parts, config: &Config) -> IpAddr {
    let peer = parts.extensions.get::<Peer>().map_or(IpAddr::from([0; 4]), |peer| peer.0);
    let headers = parts.headers.get_all("x-forwarded-for").iter().rev();
    let mut hops = headers
        .flat_map(|value| value.to_str().unwrap_or_default().rsplit(','))
        .map_while(|hop| hop.trim().parse().ok());
    let mut nearest = peer;
    while config.trusted_proxy.iter().any(|proxy| proxy.contains(&nearest.to_canonical()))
        && let Some(hop) = hops.next()
    {
        nearest = hop;
    }
    nearest
}

impl FromRequestParts<Arc<Node>> for Caller {
    type Rejection = Infallible;

    async fn from_request_parts(
        parts: &mut Parts,
        node: &Arc<Node>,
    ) -> std::result::Result<Caller, Infallible> {
        let text = |name| parts.headers.get(name).and_then(|value| value.to_str().ok());
        let lines =
            parts.headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
        let session = lines.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == COOKIE);
        // A false claim of https only makes the caller's own cookie stricter.
        let schemes = [text("origin"), text("x-forwarded-proto"), node.config.origin.as_deref()];
        Ok(Caller {
            node: node.clone(),
            address: address(parts, &node.config),
            token: session.map(|cookie| Token(cookie.value().to_owned())),
            uses_https: schemes.into_iter().flatten().any(|scheme| scheme.starts_with("https")),
            new_cookie: Arc::default(),
        })
    }
}

impl Caller {
    /// The account or guest whose session this is, if any. Asking counts as one of their commands.
    pub async fn visitor(&self) -> Result<Option<Player>> {
        let Some(token) = &self.token else { return Ok(None) };
        let player = self.node.sessions.ask(token.hash()).await?;
        player.iter().try_for_each(|player| self.node.limits.command(player.id))?;
        Ok(player)
    }

    pub async fn player(&self) -> Result<Player> {
        Ok(self.visitor().await?.ok_or(Error::SignInNeeded)?)
    }

    pub async fn account(&self) -> Result<Player> {
        Ok(self.visitor().await?.filter(|player| player.name.is_some()).ok_or(Error::SignInNeeded)?)
    }

    pub fn set_session(&self, token: Option<&Token>) {
        let lifetime = time::Duration::seconds(token.map_or(0, |_| LIFETIME.as_secs() as i64));
        let cookie = Cookie::build((COOKIE, token.map_or("", |token| &token.0)));
        let cookie = cookie
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(self.uses_https)
            .max_age(lifetime);
        *self.new_cookie.lock().unwrap_or_else(PoisonError::into_inner) = cookie.to_string().parse().ok();
    }

    pub(super) fn take_cookie(&self) -> Option<HeaderValue> {
        self.new_cookie.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}
