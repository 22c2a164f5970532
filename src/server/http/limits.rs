//! Rate limits. Each process counts by itself.

use std::{
    collections::HashMap,
    hash::Hash,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::{Arc, Mutex, PoisonError},
};

use governor::{DefaultKeyedRateLimiter as Limiter, Quota, RateLimiter};

use super::Config;
use crate::{
    api::Error,
    server::{Result, accounts::names::Name, failure::require, store::PlayerId},
};

const EXPORTS_PER_MINUTE: NonZeroU32 = NonZeroU32::new(6).unwrap();

pub struct Limits {
    sign_ups: Limiter<IpAddr>,
    sign_ins: Limiter<IpAddr>,
    guesses: Limiter<(IpAddr, String)>,
    commands: Limiter<PlayerId>,
    requests: Limiter<IpAddr>,
    exports: Limiter<String>,
    sockets_per_address: usize,
    /// Each open socket holds a clone of its address's entry.
    sockets: Mutex<HashMap<IpAddr, Arc<()>>>,
}

/// One household has a whole /64 of IPv6 addresses.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & !u128::from(u64::MAX)).into(),
        address => address,
    }
}

fn count<K: Clone + Eq + Hash>(limiter: &Limiter<K>, key: K) -> Result<()> {
    require(limiter.check_key(&key).is_ok(), Error::TooManyRequests)
}

impl Limits {
    pub fn new(config: &Config) -> Limits {
        Limits {
            sign_ups: RateLimiter::keyed(Quota::per_hour(config.sign_ups_per_hour)),
            sign_ins: RateLimiter::keyed(Quota::per_minute(config.sign_ins_per_minute)),
            guesses: RateLimiter::keyed(Quota::per_minute(config.guesses_per_minute)),
            commands: RateLimiter::keyed(Quota::per_minute(config.commands_per_minute)),
            requests: RateLimiter::keyed(Quota::per_minute(config.requests_per_minute)),
            exports: RateLimiter::keyed(Quota::per_minute(EXPORTS_PER_MINUTE)),
            sockets_per_address: config.sockets_per_address,
            sockets: Mutex::default(),
        }
    }

    pub fn sign_up(&self, address: IpAddr) -> Result<()> {
        count(&self.sign_ups, household(address))
    }

    /// Guesses count by name and address together, so that a stranger cannot lock a player out.
    pub fn sign_in(&self, address: IpAddr, name: &Name) -> Result<()> {
        count(&self.guesses, (household(address), name.key.clone()))?;
        count(&self.sign_ins, household(address))
    }

    pub fn command(&self, player: PlayerId) -> Result<()> {
        count(&self.commands, player)
    }

    pub fn request(&self, address: IpAddr) -> Result<()> {
        count(&self.requests, household(address))
    }

    pub fn export(&self, name: &str) -> Result<()> {
        count(&self.exports, name.to_owned())
    }

    /// The socket counts until the result is dropped.
    pub fn socket(&self, address: IpAddr) -> Result<Arc<()>> {
        let mut sockets = self.sockets.lock().unwrap_or_else(PoisonError::into_inner);
        let open = sockets.entry(household(address)).or_default();
        require(Arc::strong_count(open) <= self.sockets_per_address, Error::TooManyRequests)?;
        Ok(open.clone())
    }

    pub fn forget_idle(&self) {
        [&self.sign_ups, &self.sign_ins, &self.requests].into_iter().for_each(Limiter::retain_recent);
        self.guesses.retain_recent();
        self.commands.retain_recent();
        self.exports.retain_recent();
        self.sockets
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .retain(|_, open| Arc::strong_count(open) > 1);
    }
}
