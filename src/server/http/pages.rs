//! The embedded pages.

use axum::{
    Router,
    extract::Request,
    http::{HeaderValue, StatusCode, header},
    middleware::{self, Next},
    response::Response,
};
use memory_serve::CacheControl;

use crate::wire::Address;

pub fn router() -> Router {
    let files = memory_serve::load!().fallback(Some("/index.html"));
    let files = files.html_cache_control(CacheControl::NoCache).cache_control(CacheControl::NoCache);
    files.into_router().layer(middleware::from_fn(finish))
}

/// Built files carry a checksum in their names, so their content never changes.
fn is_immutable(path: &str) -> bool {
    [".wasm", ".css", ".js"].iter().any(|ending| path.ends_with(ending)) && path != "/service-worker.js"
        || path.starts_with("/locales-")
}

async fn finish(request: Request, next: Next) -> Response {
    let path = request.uri().path().to_owned();
    let mut response = next.run(request).await;
    match response.status() {
        StatusCode::NOT_FOUND if Address::parse(&path).is_some() => *response.status_mut() = StatusCode::OK,
        StatusCode::OK if is_immutable(&path) => {
            response
                .headers_mut()
                .insert(header::CACHE_CONTROL, HeaderValue::from_static("max-age=31536000, immutable"));
        }
        _ => {}
    }
    response
}
