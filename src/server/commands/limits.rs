//! Rate limits. Each process counts by itself.

use std::{
    collections::HashMap,
    hash::Hash,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use governor::{DefaultKeyedRateLimiter as Limiter, Quota, RateLimiter};

use crate::{
    server::{
        failure::{Result, require},
        identity::{Name, Token},
        store::PlayerId,
    },
    wire::Error,
};

const EXPORTS_PER_MINUTE: NonZeroU32 = NonZeroU32::new(6).unwrap();
const SYNCS_PER_MINUTE: NonZeroU32 = NonZeroU32::new(120).unwrap();
const OWN_PASSWORDS_PER_MINUTE: NonZeroU32 = NonZeroU32::new(20).unwrap();
const SPARE_MOVES_PER_MINUTE: NonZeroU32 = NonZeroU32::new(60).unwrap();
/// Every change for a player is read again for each of their sockets.
const SOCKETS_PER_PLAYER: usize = 20;
const FEWEST_CONNECTIONS_PER_ADDRESS: usize = 2000;
/// Longer than any move may take.
const SESSION_KNOWN_FOR: Duration = Duration::from_secs(300);

/// The defaults leave room for a school class behind one address.
#[derive(Clone, clap::Args)]
pub struct Rates {
    /// New accounts and guests from one address
    #[arg(long, env = "ZEN2PLAY_SIGN_UPS_PER_HOUR", value_name = "N", default_value = "200")]
    sign_ups_per_hour: NonZeroU32,
    /// Passwords and recovery codes tried from one address
    #[arg(long, env = "ZEN2PLAY_SIGN_INS_PER_MINUTE", value_name = "N", default_value = "240")]
    sign_ins_per_minute: NonZeroU32,
    /// Passwords and recovery codes tried for one name from one address
    #[arg(long, env = "ZEN2PLAY_GUESSES_PER_MINUTE", value_name = "N", default_value = "10")]
    guesses_per_minute: NonZeroU32,
    /// Commands from one player
    #[arg(long, env = "ZEN2PLAY_COMMANDS_PER_MINUTE", value_name = "N", default_value = "600")]
    commands_per_minute: NonZeroU32,
    /// Calls of any kind from one address
    #[arg(long, env = "ZEN2PLAY_REQUESTS_PER_MINUTE", value_name = "N", default_value = "12000")]
    requests_per_minute: NonZeroU32,
    /// Positions looked up in the solution for one address
    #[arg(long, env = "ZEN2PLAY_POSITIONS_PER_MINUTE", value_name = "N", default_value = "6000")]
    positions_per_minute: NonZeroU32,
    /// Open sockets from one address
    #[arg(long, env = "ZEN2PLAY_SOCKETS_PER_ADDRESS", value_name = "N", default_value = "1000")]
    sockets_per_address: usize,
}

/// Counts against a limit on open things until it is dropped.
pub struct Admission {
    _share: Arc<()>,
}

/// How many things each key has open.
struct Occupancy<K> {
    most: usize,
    open: Mutex<HashMap<K, Arc<()>>>,
}

impl<K: Eq + Hash> Occupancy<K> {
    fn new(most: usize) -> Self {
        Occupancy { most, open: Mutex::default() }
    }

    fn admit(&self, key: K) -> Result<Admission> {
        let mut open = locked(&self.open);
        let shares = open.entry(key).or_default();
        require(Arc::strong_count(shares) <= self.most, Error::TooManyRequests)?;
        Ok(Admission { _share: shares.clone() })
    }

    fn forget_idle(&self) {
        locked(&self.open).retain(|_, shares| Arc::strong_count(shares) > 1);
    }
}

pub struct Limits {
    sign_ups: Limiter<IpAddr>,
    sign_ins: Limiter<IpAddr>,
    guesses: Limiter<(IpAddr, String)>,
    requests: Limiter<IpAddr>,
    solved_positions: Limiter<IpAddr>,
    own_passwords: Limiter<PlayerId>,
    commands: Limiter<PlayerId>,
    spare_moves: Limiter<PlayerId>,
    exports: Limiter<PlayerId>,
    syncs: Limiter<PlayerId>,
    connections: Occupancy<IpAddr>,
    sockets_by_address: Occupancy<IpAddr>,
    sockets_by_player: Occupancy<PlayerId>,
    /// By the hash of the session's token.
    recent_sessions: Mutex<HashMap<String, (PlayerId, Instant)>>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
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

fn per_minute<K: Clone + Eq + Hash>(most: NonZeroU32) -> Limiter<K> {
    RateLimiter::keyed(Quota::per_minute(most))
}

impl Limits {
    pub fn new(rates: &Rates) -> Limits {
        Limits {
            sign_ups: RateLimiter::keyed(Quota::per_hour(rates.sign_ups_per_hour)),
            sign_ins: per_minute(rates.sign_ins_per_minute),
            guesses: per_minute(rates.guesses_per_minute),
            requests: per_minute(rates.requests_per_minute),
            solved_positions: per_minute(rates.positions_per_minute),
            own_passwords: per_minute(OWN_PASSWORDS_PER_MINUTE),
            commands: per_minute(rates.commands_per_minute),
            spare_moves: per_minute(SPARE_MOVES_PER_MINUTE),
            exports: per_minute(EXPORTS_PER_MINUTE),
            syncs: per_minute(SYNCS_PER_MINUTE),
            connections: Occupancy::new(rates.sockets_per_address.max(FEWEST_CONNECTIONS_PER_ADDRESS)),
            sockets_by_address: Occupancy::new(rates.sockets_per_address),
            sockets_by_player: Occupancy::new(SOCKETS_PER_PLAYER),
            recent_sessions: Mutex::default(),
        }
    }

    pub fn sign_up(&self, address: IpAddr) -> Result<()> {
        count(&self.sign_ups, household(address))
    }

    /// From a browser that the account does not know.
    pub fn guess(&self, address: IpAddr, name: &Name) -> Result<()> {
        count(&self.guesses, (household(address), name.key.clone()))?;
        count(&self.sign_ins, household(address))
    }

    /// From a browser that it knows, which nobody else at that address can use up.
    pub fn own_password(&self, player: PlayerId) -> Result<()> {
        count(&self.own_passwords, player)
    }

    pub fn command(&self, player: PlayerId, session_hash: String) -> Result<()> {
        locked(&self.recent_sessions).insert(session_hash, (player, Instant::now()));
        count(&self.commands, player)
    }

    pub fn request(&self, address: IpAddr) -> Result<()> {
        count(&self.requests, household(address))
    }

    pub fn solved_positions(&self, address: IpAddr, count: usize) -> Result<()> {
        let count = NonZeroU32::MIN.saturating_add(count as u32 - 1);
        let allowed = self.solved_positions.check_key_n(&household(address), count);
        require(matches!(allowed, Ok(Ok(()))), Error::TooManyRequests)
    }

    /// Lets a player go on moving while a neighbour has used up their address's requests.
    pub fn spare_move(&self, session: &Token) -> Result<()> {
        let known = locked(&self.recent_sessions).get(&session.hash()).copied();
        let (player, _) = known.ok_or(Error::TooManyRequests)?;
        count(&self.spare_moves, player)
    }

    pub fn export(&self, player: PlayerId) -> Result<()> {
        count(&self.exports, player)
    }

    pub fn sync(&self, player: PlayerId) -> Result<()> {
        count(&self.syncs, player)
    }

    pub fn connection(&self, address: IpAddr) -> Result<Admission> {
        self.connections.admit(household(address))
    }

    pub fn socket(&self, address: IpAddr, player: Option<PlayerId>) -> Result<Vec<Admission>> {
        let of_player = player.map(|player| self.sockets_by_player.admit(player));
        of_player.into_iter().chain([self.sockets_by_address.admit(household(address))]).collect()
    }

    pub fn forget_idle(&self) {
        for limiter in [&self.sign_ups, &self.sign_ins, &self.requests, &self.solved_positions] {
            limiter.retain_recent();
        }
        for limiter in [&self.own_passwords, &self.commands, &self.spare_moves, &self.exports, &self.syncs] {
            limiter.retain_recent();
        }
        self.guesses.retain_recent();
        self.connections.forget_idle();
        self.sockets_by_address.forget_idle();
        self.sockets_by_player.forget_idle();
        locked(&self.recent_sessions).retain(|_, (_, seen)| seen.elapsed() < SESSION_KNOWN_FOR);
    }
}
