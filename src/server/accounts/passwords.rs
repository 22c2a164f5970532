//! Argon2id, off the async threads, and on at most half of the cores so that games go on meanwhile.

use std::{sync::Arc, thread, time::Duration};

use anyhow::{Context, anyhow};
use argon2::{Argon2, PasswordHasher, PasswordVerifier};
use tokio::sync::{Semaphore, oneshot};
use unicode_normalization::UnicodeNormalization;

use crate::{
    api::{Error, PASSWORD_LENGTH},
    server::{Result, failure::require},
};

const LONGEST_WAIT: Duration = Duration::from_secs(30);

pub struct Passwords {
    turns: Arc<Semaphore>,
}

/// Only on Linux does a thread have a priority of its own. Hashing is as right without it.
fn yield_to_games() {
    const NICENESS: i32 = 10;
    if cfg!(target_os = "linux") {
        _ = rustix::process::setpriority_process(None, NICENESS);
    }
}

impl Passwords {
    pub(in crate::server) fn new() -> Passwords {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Passwords { turns: Arc::new(Semaphore::new((cores / 2).max(1))) }
    }

    /// Keyboards compose the same letters differently, so the work is given one form of them.
    async fn work<T: Send + 'static>(
        &self,
        password: &str,
        work: impl FnOnce(&[u8]) -> T + Send + 'static,
    ) -> Result<T> {
        let password: String = password.nfkc().collect();
        let waiting = tokio::time::timeout(LONGEST_WAIT, self.turns.clone().acquire_owned());
        let turn = waiting.await.map_err(|_| Error::TooManyRequests)?;
        let (answer, done) = oneshot::channel();
        // The turn goes with the work, which runs to its end even if the caller leaves.
        let hashing = thread::Builder::new().spawn(move || {
            yield_to_games();
            _ = answer.send(work(password.as_bytes()));
            drop(turn);
        });
        hashing.context("hashing did not start")?;
        Ok(done.await.context("hashing stopped")?)
    }

    pub async fn hash(&self, password: &str) -> Result<String> {
        require(PASSWORD_LENGTH.contains(&password.chars().count()), Error::PasswordLength)?;
        let hash =
            self.work(password, |bytes| Argon2::default().hash_password(bytes).map(|hash| hash.to_string()));
        Ok(hash.await?.map_err(|error| anyhow!("hashing failed: {error}"))?)
    }

    pub async fn verify(&self, password: &str, hash: &str) -> Result<()> {
        let hash = hash.to_owned();
        let matches =
            self.work(password, move |bytes| Argon2::default().verify_password(bytes, hash.as_str()).is_ok());
        require(matches.await?, Error::WrongPassword)
    }
}
