//! Refuses what comes from another site, too often, too large or too slowly, and marks every answer.

use std::{sync::Arc, time::Duration};

use axum::{
    body::{Body, to_bytes},
    extract::{Request, State},
    http::{HeaderValue, StatusCode, header, request::Parts},
    middleware::Next,
    response::{IntoResponse, Response},
};

use super::{Config, LARGEST_BODY, caller};
use crate::{
    api::Error,
    server::{Node, Result, failure::require},
};

const SLOWEST_BODY: Duration = Duration::from_secs(10);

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

pub async fn api(State(node): State<Arc<Node>>, request: Request, next: Next) -> Result<Response> {
    let (parts, body) = request.into_parts();
    node.limits.request(caller::address(&parts, &node.config))?;
    require(is_same_origin(&parts, &node.config), Error::CrossOrigin)?;
    let refusal = |status| Ok((status, axum::Json(Error::Malformed)).into_response());
    let body = match tokio::time::timeout(SLOWEST_BODY, to_bytes(body, LARGEST_BODY)).await {
        Ok(Ok(body)) => body,
        Ok(Err(_)) => return refusal(StatusCode::PAYLOAD_TOO_LARGE),
        Err(_) => return refusal(StatusCode::REQUEST_TIMEOUT),
    };
    let mut response = next.run(Request::from_parts(parts, Body::from(body))).await;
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
