//! Who is asking.

use std::{
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::site::Site;
use crate::{
    server::{failure::Result, identity::Token, store::players::Player},
    wire::{Account, Error},
};

/// The tokens that a command gives its caller to keep.
#[derive(Default)]
pub struct Grants {
    /// `Some(None)` takes the session away.
    pub session: Option<Option<Token>>,
    pub device: Option<Token>,
}

#[derive(Clone)]
pub struct Caller {
    pub site: Arc<Site>,
    pub address: IpAddr,
    pub session: Option<Token>,
    /// Outlasts a session, and shows that this browser has signed in before.
    pub device: Option<Token>,
    grants: Arc<Mutex<Grants>>,
}

impl Caller {
    pub fn new(site: Arc<Site>, address: IpAddr, session: Option<Token>, device: Option<Token>) -> Caller {
        Caller { site, address, session, device, grants: Arc::default() }
    }

    /// The account or guest whose session this is, if any. Asking counts as one of their commands.
    pub(in crate::server) async fn visitor(&self) -> Result<Option<Player>> {
        let Some(hash) = self.session.as_ref().map(Token::hash) else { return Ok(None) };
        let player = self.site.sessions.ask(hash.clone()).await?;
        if let Some(player) = &player {
            self.site.limits.command(player.id, hash)?;
        }
        Ok(player)
    }

    pub(super) async fn player(&self) -> Result<Player> {
        Ok(self.visitor().await?.ok_or(Error::SignInNeeded)?)
    }

    pub(super) async fn account(&self) -> Result<Account> {
        let Player { id, name } = self.player().await?;
        Ok(Account { id, name: name.ok_or(Error::SignInNeeded)? })
    }

    pub fn grants(&self) -> MutexGuard<'_, Grants> {
        self.grants.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
