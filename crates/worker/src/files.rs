//! Each variant's network and book lie beside the worker's script, under its name.

use std::time::Duration;

use gloo_net::http::Request;
use rules::Variant;

const RETRY_AFTER: Duration = Duration::from_secs(3);

async fn fetch(variant: Variant, kind: &str) -> Option<Vec<u8>> {
    let script = super::scope().location().pathname();
    let path = format!("{}-{variant}.{kind}", script.trim_end_matches(".js"));
    let response = Request::get(&path).send().await.ok().filter(|response| response.ok())?;
    response.binary().await.ok()
}

/// `learn` is given the network and the book, and says whether they fit.
pub async fn fetch_until_learnt(
    variant: Variant,
    mut learn: impl FnMut(&[u8], &[u8]) -> bool,
    failed: impl Fn(),
) {
    loop {
        if let Some(network) = fetch(variant, "net").await
            && let Some(book) = fetch(variant, "book").await
            && learn(&network, &book)
        {
            return;
        }
        failed();
        gloo_timers::future::sleep(RETRY_AFTER).await;
    }
}
