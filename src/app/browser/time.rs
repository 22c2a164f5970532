use std::{pin::pin, time::Duration};

use futures_util::future::{Either, select};
use gloo_timers::callback::{Interval, Timeout};
pub use gloo_timers::future::sleep;
use leptos::prelude::*;
use rules::clock::Timestamp;

pub fn after(delay: Duration, act: impl FnOnce() + 'static) {
    StoredValue::new_local(Timeout::new(delay.as_millis() as u32, act));
}

pub fn every(period: Duration, act: impl FnMut() + 'static) {
    StoredValue::new_local(Interval::new(period.as_millis() as u32, act));
}

/// `None`, and the work dropped, if it takes longer.
pub async fn within<T>(limit: Duration, work: impl Future<Output = T>) -> Option<T> {
    match select(pin!(work), sleep(limit)).await {
        Either::Left((done, _)) => Some(done),
        Either::Right(_) => None,
    }
}

/// The page's own time, which setting the device's clock does not move.
pub fn now() -> Timestamp {
    Timestamp(window().performance().map_or(0.0, |performance| performance.now()) as i64)
}

/// The device's clock, which may be wrong.
pub fn wall_time() -> Timestamp {
    Timestamp(js_sys::Date::now() as i64)
}
