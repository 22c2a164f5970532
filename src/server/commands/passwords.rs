//! Argon2id, in the background.

use std::time::Duration;

use anyhow::anyhow;
use argon2::{Argon2, PasswordHasher, PasswordVerifier};
use tokio::sync::{Semaphore, SemaphorePermit};
use unicode_normalization::UnicodeNormalization;

use super::background::{Background, half_of_the_cores};
use crate::{
    server::failure::{Result, require},
    wire::{Error, PASSWORD_LENGTH},
};

const LONGEST_WAIT: Duration = Duration::from_secs(30);
const LONGEST_WAIT_TO_COUNT: Duration = Duration::from_secs(5);
/// A new password must not be among an attacker's first this many.
const FEWEST_GUESSES: u64 = 100_000;
/// Judging a password takes longer the longer it is, and a common one is short or repeats itself.
const LETTERS_JUDGED: usize = 40;

pub struct Passwords {
    background: Background,
    counting: Semaphore,
}

fn is_common(password: &str, name: &str) -> bool {
    let beginning: String = password.chars().take(LETTERS_JUDGED).collect();
    zxcvbn::zxcvbn(&beginning, &[name, "zen2play"]).guesses() < FEWEST_GUESSES
}

impl Passwords {
    pub(super) fn new() -> Passwords {
        Passwords { background: Background::new(LONGEST_WAIT), counting: Semaphore::new(half_of_the_cores()) }
    }

    /// Guesses are counted a few at a time, or a crowd's would all stand before the next move.
    pub async fn leave_to_count(&self) -> Result<SemaphorePermit<'_>> {
        let waiting = tokio::time::timeout(LONGEST_WAIT_TO_COUNT, self.counting.acquire());
        Ok(waiting.await.ok().and_then(|permit| permit.ok()).ok_or(Error::Unavailable)?)
    }

    /// Keyboards compose the same letters differently, so the work is given one form of them.
    async fn work<T: Send + 'static>(
        &self,
        password: &str,
        work: impl FnOnce(&str) -> T + Send + 'static,
    ) -> Result<T> {
        let password: String = password.nfkc().collect();
        self.background.run(move || work(&password)).await
    }

    /// For a new password of the account with this name.
    pub async fn hash(&self, password: &str, name: &str) -> Result<String> {
        require(PASSWORD_LENGTH.contains(&password.chars().count()), Error::PasswordLength)?;
        let name = name.to_owned();
        let judge_and_hash = move |password: &str| {
            require(!is_common(password, &name), Error::PasswordCommon)?;
            let hash = Argon2::default().hash_password(password.as_bytes());
            Ok(hash.map_err(|error| anyhow!("hashing failed: {error}"))?.to_string())
        };
        self.work(password, judge_and_hash).await?
    }

    pub async fn matches(&self, password: &str, hash: &str) -> Result<bool> {
        let hash = hash.to_owned();
        let verify = move |password: &str| {
            Argon2::default().verify_password(password.as_bytes(), hash.as_str()).is_ok()
        };
        self.work(password, verify).await
    }
}
