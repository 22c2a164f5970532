//! The HTTP side: routes, and what a request must pass before it reaches a command.

mod caller;
mod config;
mod connections;
mod guard;
mod limits;
mod pages;

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, Request, State, WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection},
    http::{StatusCode, header},
    middleware,
    response::{IntoResponse, Response},
    routing::{any, get, post},
};
use leptos::prelude::{expect_context, provide_context};

pub use self::{caller::Caller, config::Config, connections::serve, limits::Limits};
use super::{Failure, Node, Result, events::socket, history};
use crate::api::{self, Error};

const LARGEST_BODY: usize = 64 << 10;

fn router(node: Arc<Node>) -> Router {
    let current = Router::new()
        .route("/socket", get(socket::open))
        .route("/export", get(export))
        .route("/export-games", get(export_games))
        .route("/{call}", post(call));
    Router::new()
        .nest(api::PREFIX, current.fallback(async || Failure::from(Error::NotFound)))
        .route("/api/{*other_version}", any(outdated))
        .layer(middleware::from_fn_with_state(node.clone(), guard::api))
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .route("/healthz", get(health))
        .with_state(node)
        .fallback_service(pages::router())
        .layer(middleware::from_fn(guard::secure_headers))
}

fn status(error: Error) -> StatusCode {
    use Error::*;
    match error {
        Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        Outdated => StatusCode::GONE,
        TooManyRequests => StatusCode::TOO_MANY_REQUESTS,
        NotFound => StatusCode::NOT_FOUND,
        SignInNeeded | WrongPassword | WrongRecoveryCode => StatusCode::UNAUTHORIZED,
        CrossOrigin | NotYourGame => StatusCode::FORBIDDEN,
        Malformed | NameLength | NameCharacters | NameReserved | PasswordLength | NotOffered => {
            StatusCode::BAD_REQUEST
        }
        NameTaken | AlreadyPlaying | OpponentIsPlaying | OwnInvitation | HostIsAway | TermsChanged
        | NotConnected | NotYourTurn | WrongTurn | Illegal(_) => StatusCode::CONFLICT,
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let error = self.public();
        (status(error), Json(error)).into_response()
    }
}

/// Hands a request to its server function.
async fn call(
    caller: Caller,
    axum::extract::OriginalUri(uri): axum::extract::OriginalUri,
    mut request: Request,
) -> Response {
    let Some((path, _)) = leptos::server_fn::axum::server_fn_paths().find(|(path, _)| *path == uri.path())
    else {
        return Failure::from(Error::NotFound).into_response();
    };
    let started = std::time::Instant::now();
    *request.uri_mut() = uri;
    // Leptos would take a request that accepts HTML for a form, and redirect it.
    request.headers_mut().remove(header::ACCEPT);
    let context = caller.clone();
    let mut response =
        leptos_axum::handle_server_fns_with_context(move || provide_context(context.clone()), request)
            .await
            .into_response();
    if response.status() == StatusCode::INTERNAL_SERVER_ERROR {
        // `answer` gives every refusal its own status, so this request never got that far.
        *response.status_mut() = status(Error::Malformed);
    }
    let status = response.status().as_u16().to_string();
    metrics::histogram!("zen2play_call_seconds", "call" => path, "status" => status)
        .record(started.elapsed());
    response.headers_mut().extend(caller.take_cookie().map(|cookie| (header::SET_COOKIE, cookie)));
    response
}

/// The body of every server function.
pub async fn answer<T, F: Future<Output = Result<T>>>(command: impl FnOnce(Caller) -> F) -> api::Result<T> {
    let (caller, response) = (expect_context::<Caller>(), expect_context::<leptos_axum::ResponseOptions>());
    command(caller).await.map_err(Failure::public).inspect_err(|&error| response.set_status(status(error)))
}

async fn export(caller: Caller) -> Result<Response> {
    let download = [(header::CONTENT_DISPOSITION, "attachment; filename=\"zen2play.json\"")];
    Ok((download, Json(history::export(&caller).await?)).into_response())
}

async fn export_games(caller: Caller) -> Result<Response> {
    let download = [
        (header::CONTENT_DISPOSITION, "attachment; filename=\"zen2play.pgn\""),
        (header::CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8"),
    ];
    Ok((download, history::export(&caller).await?.records()).into_response())
}

async fn outdated(upgrade: std::result::Result<WebSocketUpgrade, WebSocketUpgradeRejection>) -> Response {
    upgrade.map_or_else(|_| Failure::from(Error::Outdated).into_response(), socket::turn_away_outdated)
}

async fn health(State(node): State<Arc<Node>>) -> Result<&'static str> {
    node.store.check().await.map(|()| "ok\n")
}
