//! Sessions, and the devices that have held them.

use std::time::Duration;

use crate::server::{
    commands::caller::Caller,
    events::{Event, Topic},
    failure::Result,
    identity::Token,
    store::{self, PlayerId, Tx},
};

pub const SESSION_LIFETIME: Duration = Duration::from_secs(180 * 24 * 60 * 60);
const SESSIONS_PER_PLAYER: i64 = 100;
const DEVICES_PER_PLAYER: i64 = 20;

/// A browser's tokens as they are to be after it has signed in.
#[derive(Clone)]
pub struct Keys {
    previous_session: Option<Token>,
    session: Token,
    device: Token,
}

impl Keys {
    pub fn new_for(caller: &Caller) -> Keys {
        let device = caller.device.clone().unwrap_or_else(Token::random);
        Keys { previous_session: caller.session.clone(), session: Token::random(), device }
    }

    pub async fn open_session(&self, tx: &mut Tx, player: PlayerId) -> Result<()> {
        if let Some(previous) = &self.previous_session {
            end(tx, previous).await?;
        }
        store::devices::remember(tx, player, &self.device, DEVICES_PER_PLAYER).await?;
        begin(tx, &self.session, player).await
    }

    /// Ends the browser's session, and lets the account know the device from now on.
    pub async fn close_session(&self, tx: &mut Tx) -> Result<()> {
        let Some(previous) = &self.previous_session else { return Ok(()) };
        let Some(player) = end(tx, previous).await? else { return Ok(()) };
        store::devices::remember(tx, player, &self.device, DEVICES_PER_PLAYER).await
    }

    pub fn hand_over(self, caller: &Caller) {
        let mut grants = caller.grants();
        grants.session = Some(Some(self.session));
        grants.device = Some(self.device);
    }
}

pub async fn begin(tx: &mut Tx, token: &Token, player: PlayerId) -> Result<()> {
    keep_newest(tx, player, SESSIONS_PER_PLAYER - 1).await?;
    let expires_at = tx.now + SESSION_LIFETIME;
    store::sessions::add(tx, token, player, expires_at).await
}

/// The event makes each of the player's sockets check its session, and close if that has gone.
async fn end(tx: &mut Tx, token: &Token) -> Result<Option<PlayerId>> {
    let owner = store::sessions::remove(tx, token).await?;
    if let Some(player) = owner {
        tx.emit(Event::Changed(Topic::Player(player)));
    }
    Ok(owner)
}

pub async fn end_all(tx: &mut Tx, player: PlayerId) -> Result<()> {
    keep_newest(tx, player, 0).await
}

async fn keep_newest(tx: &mut Tx, player: PlayerId, kept: i64) -> Result<()> {
    if store::sessions::keep_newest(tx, player, kept).await? {
        tx.emit(Event::Changed(Topic::Player(player)));
    }
    Ok(())
}
