//! Costly work, off the async threads and on at most half of the cores, so that games go on meanwhile.

use std::{sync::Arc, thread, time::Duration};

use anyhow::Context;
use tokio::sync::{Semaphore, oneshot};

use crate::{server::failure::Result, wire::Error};

pub struct Background {
    permits: Arc<Semaphore>,
    longest_wait: Duration,
}

pub fn half_of_the_cores() -> usize {
    (thread::available_parallelism().map_or(1, usize::from) / 2).max(1)
}

/// Only on Linux does a thread have a priority of its own. The work is as right without it.
fn yield_to_games() {
    const NICENESS: i32 = 10;
    if cfg!(target_os = "linux") {
        _ = rustix::process::setpriority_process(None, NICENESS);
    }
}

impl Background {
    pub fn new(longest_wait: Duration) -> Background {
        Background { permits: Arc::new(Semaphore::new(half_of_the_cores())), longest_wait }
    }

    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let waiting = tokio::time::timeout(self.longest_wait, self.permits.clone().acquire_owned());
        let permit = waiting.await.map_err(|_| Error::TooManyRequests)?;
        let (answer, done) = oneshot::channel();
        // The permit goes with the work, which runs to its end even if the caller leaves.
        let working = thread::Builder::new().spawn(move || {
            yield_to_games();
            _ = answer.send(work());
            drop(permit);
        });
        working.context("a thread did not start")?;
        Ok(done.await.context("a thread stopped")?)
    }
}
