//! Limits the guesses at one account's password, whatever addresses and nodes they come by.
//!
//! Strangers share one allowance. Each device that has signed in before has its own, and so have the
//! account's sessions, so that strangers cannot lock the owner out.

use std::time::Duration;

use crate::server::{
    commands::caller::Caller,
    failure::Result,
    store::{self, Db, PlayerId, Tx, players::StoredAccount},
};

/// Once an allowance is used up, this is the trickle.
const ONE_FORGOTTEN_EVERY: Duration = Duration::from_secs(15 * 60);

#[derive(Clone)]
pub enum Source {
    Strangers,
    Sessions,
    /// By its token's hash.
    Device(String),
}

impl Source {
    /// `None` for a stranger.
    pub async fn known(db: &mut Db, caller: &Caller, player: PlayerId) -> Result<Option<Source>> {
        if let Some(device) = &caller.device
            && store::devices::is_known(db, player, device).await?
        {
            return Ok(Some(Source::Device(device.hash())));
        }
        let Some(session) = &caller.session else { return Ok(None) };
        let owner = store::sessions::player(db, session).await?;
        Ok(owner.filter(|owner| owner.id == player).map(|_| Source::Sessions))
    }

    fn key(&self) -> &str {
        match self {
            Source::Strangers => "strangers",
            Source::Sessions => "sessions",
            Source::Device(hash) => hash,
        }
    }

    fn allowance(&self) -> u32 {
        match self {
            Source::Strangers => 50,
            Source::Sessions | Source::Device(_) => 10,
        }
    }
}

/// Counts a guess before it is checked, so that many at once cannot pass. False if there is none left.
pub async fn take(caller: &Caller, account: &StoredAccount, source: &Source) -> Result<bool> {
    let player = account.id;
    let source = source.clone();
    let _leave = caller.site.passwords.leave_to_count().await?;
    let left = caller.site.store.write(move |tx| Box::pin(count(tx, player, source))).await?;
    if left == Some(0) {
        let account = account.name.as_str();
        let address = caller.address;
        tracing::warn!(account, %address, "too many wrong guesses at an account; further ones are refused for now");
    }
    Ok(left.is_some())
}

/// Returns how many are left after this one.
async fn count(tx: &mut Tx, player: PlayerId, source: Source) -> Result<Option<u128>> {
    let earlier = store::guesses::forgotten_at(tx, player, source.key()).await?;
    let forgotten_at = earlier.map_or(tx.now, |earlier| earlier.max(tx.now)) + ONE_FORGOTTEN_EVERY;
    let latest = tx.now + ONE_FORGOTTEN_EVERY * source.allowance();
    if forgotten_at > latest {
        return Ok(None);
    }
    store::guesses::set_forgotten_at(tx, player, source.key(), forgotten_at).await?;
    Ok(Some(latest.since(forgotten_at).as_millis() / ONE_FORGOTTEN_EVERY.as_millis()))
}

/// For a guess that was right.
pub async fn give_back(tx: &mut Tx, player: PlayerId, source: Source) -> Result<()> {
    let Some(forgotten_at) = store::guesses::forgotten_at(tx, player, source.key()).await? else {
        return Ok(());
    };
    store::guesses::set_forgotten_at(tx, player, source.key(), forgotten_at - ONE_FORGOTTEN_EVERY).await
}
