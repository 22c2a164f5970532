//! Refuses what comes from another site, too often, too large or too slowly, and marks every answer.

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::{
    Extension,
    body::{Body, to_bytes},
    extract::{Request, State},
    http::{HeaderValue, StatusCode, header, request::Parts},
    middleware::Next,
    response::{IntoResponse, Response},
};

use super::{config::Config, cookies};
use crate::{
    server::{
        commands::{Caller, Site},
        failure::{Result, require},
    },
    wire::Error,
};

const LARGEST_BODY: usize = 64 << 10;
const SLOWEST_BODY: Duration = Duration::from_secs(10);

/// The other end of a request's connection.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

const SECURITY_HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src-attr 'unsafe-inline'; \
         object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("permissions-policy", "camera=(), microphone=(), geolocation=()"),
];

/// Browsers name the origin of every cross-origin command and socket. Other clients name none.
fn is_same_origin(parts: &Parts, config: &Config) -> bool {
    let text = |name| parts.headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let Some(origin) = text("origin") else {
        return text("sec-fetch-site").is_none_or(|site| ["same-origin", "none"].contains(&site));
    };
    let host_matches = origin
        .split_once("://")
        .zip(text("host"))
        .is_some_and(|((_, named), host)| named.eq_ignore_ascii_case(host));
    host_matches || config.origin.as_deref() == Some(origin)
}

/// A false claim only makes the caller's own cookies stricter.
fn uses_https(parts: &Parts, config: &Config) -> bool {
    let text = |name| parts.headers.get(name).and_then(|value| value.to_str().ok());
    let schemes = [text("origin"), text("x-forwarded-proto"), config.origin.as_deref()];
    schemes.into_iter().flatten().any(|scheme| scheme.starts_with("https"))
}

fn count_request(caller: &Caller, path: &str) -> Result<()> {
    let limits = &caller.site.limits;
    match (limits.request(caller.address), &caller.session) {
        (Err(_), Some(session)) if path.ends_with("/play") => limits.spare_move(session),
        (verdict, _) => verdict,
    }
}

/// Passes the request on with its [`Caller`], and with its whole body at hand.
pub async fn admit(
    State((site, config)): State<(Arc<Site>, Arc<Config>)>,
    Extension(Peer(peer)): Extension<Peer>,
    request: Request,
    next: Next,
) -> Result<Response> {
    let (mut parts, body) = request.into_parts();
    let caller = Caller::new(
        site,
        config.client_address(peer, &parts.headers),
        cookies::token(&parts.headers, cookies::SESSION),
        cookies::token(&parts.headers, cookies::DEVICE),
    );
    count_request(&caller, parts.uri.path())?;
    require(is_same_origin(&parts, &config), Error::CrossOrigin)?;
    let refusal = |status| Ok((status, axum::Json(Error::Malformed)).into_response());
    let body = match tokio::time::timeout(SLOWEST_BODY, to_bytes(body, LARGEST_BODY)).await {
        Ok(Ok(body)) => body,
        Ok(Err(_)) => return refusal(StatusCode::PAYLOAD_TOO_LARGE),
        Err(_) => return refusal(StatusCode::REQUEST_TIMEOUT),
    };

    let uses_https = uses_https(&parts, &config);
    parts.extensions.insert(caller.clone());
    let mut response = next.run(Request::from_parts(parts, Body::from(body))).await;
    cookies::grant(response.headers_mut(), &caller.grants(), uses_https);
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    Ok(response)
}

pub async fn secure_headers(request: Request, next: Next) -> Response {
    let mut response = next.run(request).await;
    for (name, value) in SECURITY_HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
