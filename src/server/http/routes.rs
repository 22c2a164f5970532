use std::sync::Arc;

use axum::{
    Extension, Router,
    body::Body,
    extract::{State, WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection},
    http::header,
    middleware,
    response::{IntoResponse, Response},
    routing::{any, get, post},
};
use futures_util::TryStreamExt;

use super::{answers, config::Config, guard, pages, socket};
use crate::{
    server::{
        commands::{
            Caller, Site,
            history::{self, Format},
        },
        failure::{Failure, Result, require},
    },
    wire::{self, Error},
};

pub fn router(site: Arc<Site>, config: Arc<Config>) -> Router {
    let current = Router::new()
        .route("/socket", get(socket::open))
        .route("/export", get(async |Extension(caller)| download(caller, Format::Everything).await))
        .route("/export-games", get(async |Extension(caller)| download(caller, Format::Records).await))
        .route("/{call}", post(answers::call))
        .fallback(async || Failure::from(Error::NotFound));
    Router::new()
        .nest(wire::PREFIX, current)
        .route("/api/{*other_version}", any(outdated))
        .layer(middleware::from_fn_with_state((site.clone(), config), guard::admit))
        .route("/healthz", get(health))
        .with_state(site)
        .fallback_service(pages::router())
        .layer(middleware::from_fn(guard::secure_headers))
}

/// A failure on the way cuts the connection, so that half an export never passes for a whole one.
async fn download(caller: Caller, format: Format) -> Result<Response> {
    let (disposition, kind) = match format {
        Format::Everything => ("attachment; filename=\"zen2play.json\"", "application/json"),
        Format::Records => {
            ("attachment; filename=\"zen2play.pgn\"", "application/x-chess-pgn; charset=utf-8")
        }
    };
    let pieces = history::export(caller, format).await?.map_err(Failure::public);
    let headers = [(header::CONTENT_DISPOSITION, disposition), (header::CONTENT_TYPE, kind)];
    Ok((headers, Body::from_stream(pieces)).into_response())
}

async fn outdated(upgrade: std::result::Result<WebSocketUpgrade, WebSocketUpgradeRejection>) -> Response {
    upgrade.map_or_else(|_| Failure::from(Error::Outdated).into_response(), socket::turn_away_outdated)
}

async fn health(State(site): State<Arc<Site>>) -> Result<&'static str> {
    require(site.health.is_good(site.now()), Error::Unavailable).map(|()| "ok\n")
}
