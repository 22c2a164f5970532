use std::{pin::pin, time::Duration};

use futures_util::future::{Either, select};
use gloo_timers::callback::{Interval, Timeout};
pub use gloo_timers::future::sleep;
use leptos::prelude::*;
use rules::clock::Timestamp;

use crate::play::daily::Day;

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

fn day_at(time: Timestamp) -> Day {
    Day::at(time, -js_sys::Date::new(&(time.0 as f64).into()).get_timezone_offset() as i64)
}

pub fn today() -> Day {
    day_at(wall_time())
}

/// The day of this number, if it is today or ended within the hour, so that a reload at midnight costs nothing.
pub fn current_day(number: i64) -> Option<Day> {
    let an_hour_ago = day_at(wall_time() - Duration::from_secs(3600));
    [today(), an_hour_ago].into_iter().find(|day| day.number == number)
}
