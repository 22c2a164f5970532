//! The page's end of every server function. Leptos's own client is compiled anew for each of them,
//! which the first load's budget cannot afford.

use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestInit, Response};

use super::{Error, PREFIX, Result};

/// Whether the server accepted the call, and its answer.
async fn post(endpoint: &str, body: &str) -> Option<(bool, String)> {
    let request = RequestInit::new();
    request.set_method("POST");
    request.set_body(&body.into());
    let sending = web_sys::window()?.fetch_with_str_and_init(&format!("{PREFIX}/{endpoint}"), &request);
    let response: Response = JsFuture::from(sending).await.ok()?.unchecked_into();
    Some((response.ok(), JsFuture::from(response.text().ok()?).await.ok()?.as_string()?))
}

/// Each argument is its name and its value as JSON.
async fn answer(endpoint: &str, arguments: &[(&str, String)]) -> Result<String> {
    let fields: Vec<String> = arguments.iter().map(|(name, value)| format!("\"{name}\":{value}")).collect();
    match post(endpoint, &format!("{{{}}}", fields.join(","))).await.ok_or(Error::Unavailable)? {
        (true, text) => Ok(text),
        (false, text) => Err(serde_json::from_str(&text).unwrap_or(Error::Unavailable)),
    }
}

pub async fn call<T: DeserializeOwned>(endpoint: &str, arguments: &[(&str, String)]) -> Result<T> {
    serde_json::from_str(&answer(endpoint, arguments).await?).map_err(|_| Error::Unavailable)
}
