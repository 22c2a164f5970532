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
    let has_checksum = ["/page-", "/zen-worker-", "/locales-"].iter().any(|start| path.starts_with(start));
    has_checksum || path.ends_with(".css")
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
