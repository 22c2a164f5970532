//! From a request to its server function, and from a refusal to its status.

use std::time::Instant;

use axum::{
    Extension, Json,
    extract::{OriginalUri, Request},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use leptos::{
    prelude::{expect_context, provide_context},
    server_fn::axum::server_fn_paths,
};
use leptos_axum::{ResponseOptions, handle_server_fns_with_context};

use crate::{
    server::{
        commands::Caller,
        failure::{Failure, Result},
    },
    wire::{self, Error},
};

fn status(error: Error) -> StatusCode {
    use Error::*;
    match error {
        Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        Outdated => StatusCode::GONE,
        TooManyRequests => StatusCode::TOO_MANY_REQUESTS,
        NotFound => StatusCode::NOT_FOUND,
        SignInNeeded | WrongPassword | WrongRecoveryCode => StatusCode::UNAUTHORIZED,
        CrossOrigin | NotYourGame => StatusCode::FORBIDDEN,
        Malformed | NameLength | NameCharacters | NameReserved | PasswordLength | PasswordCommon
        | NotOffered | GameTooLong => StatusCode::BAD_REQUEST,
        NameTaken | AlreadyPlaying | OpponentIsPlaying | OwnInvitation | HostIsAway | TermsChanged
        | NotConnected | NotYourTurn | WrongTurn | OfferTooSoon | HistoryFull | ProgressFull | Illegal(_) => {
            StatusCode::CONFLICT
        }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let error = self.public();
        (status(error), Json(error)).into_response()
    }
}

pub async fn call(
    Extension(caller): Extension<Caller>,
    OriginalUri(uri): OriginalUri,
    mut request: Request,
) -> Result<Response> {
    let (path, _) = server_fn_paths().find(|(path, _)| *path == uri.path()).ok_or(Error::NotFound)?;
    let started = Instant::now();
    *request.uri_mut() = uri;
    // Leptos would take a request that accepts HTML for a form, and redirect it.
    request.headers_mut().remove(header::ACCEPT);
    let provide_caller = move || provide_context(caller.clone());
    let mut response = handle_server_fns_with_context(provide_caller, request).await.into_response();
    if response.status() == StatusCode::INTERNAL_SERVER_ERROR {
        // `answer` gives every refusal its own status, so this request never got that far.
        *response.status_mut() = status(Error::Malformed);
    }
    let status = response.status().as_u16().to_string();
    metrics::histogram!("zen2play_call_seconds", "call" => path, "status" => status)
        .record(started.elapsed());
    Ok(response)
}

/// The body of every server function.
pub async fn answer<T, F: Future<Output = Result<T>>>(command: impl FnOnce(Caller) -> F) -> wire::Result<T> {
    let caller = expect_context::<Caller>();
    let response = expect_context::<ResponseOptions>();
    command(caller).await.map_err(Failure::public).inspect_err(|&error| response.set_status(status(error)))
}
