use std::time::Duration;

use crate::{
    app::browser,
    wire::{self, Error},
};

const LONGEST_CALL: Duration = Duration::from_secs(10);

/// A call that takes too long counts as unanswered.
pub async fn in_time<T>(call: impl Future<Output = wire::Result<T>>) -> wire::Result<T> {
    browser::within(LONGEST_CALL, call).await.unwrap_or(Err(Error::Unavailable))
}
