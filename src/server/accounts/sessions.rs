//! Session tokens and recovery codes. Both are random enough that a plain hash protects them.

use std::{sync::Arc, time::Duration};

use data_encoding::{BASE32_NOPAD, BASE64URL_NOPAD};
use sha2::{Digest, Sha256};

use crate::server::{
    Result,
    batcher::Batcher,
    events::{Event, Topic},
    store::{self, PlayerId, Store, Tx, players::Player},
};

pub const LIFETIME: Duration = Duration::from_secs(180 * 24 * 60 * 60);

fn digest(secret: &str) -> String {
    BASE64URL_NOPAD.encode(&Sha256::digest(secret))
}

#[derive(Clone)]
pub struct Token(pub String);

impl Token {
    pub async fn issue(tx: &mut Tx, player: PlayerId) -> Result<Token> {
        let (token, expires_at) =
            (Token(BASE64URL_NOPAD.encode(&rand::random::<[u8; 32]>())), tx.now + LIFETIME);
        store::sessions::add(tx, &token.hash(), player, expires_at).await?;
        Ok(token)
    }

    pub fn hash(&self) -> String {
        digest(&self.0)
    }
}

/// Finds whose session a token's hash is.
pub fn batcher(store: Arc<Store>) -> Batcher<String, Option<Player>> {
    Batcher::start(move |hashes| {
        let store = store.clone();
        async move {
            Ok(store::sessions::players(&mut *store.read().await?, &hashes)
                .await?
                .into_iter()
                .map(Ok)
                .collect())
        }
    })
}

/// The event makes each of the player's sockets check its session, and close if that has gone.
pub async fn end(tx: &mut Tx, token: Option<Token>) -> Result<()> {
    if let Some(token) = token
        && let Some(player) = store::sessions::remove(tx, &token.hash()).await?
    {
        tx.emit(Event::Changed(Topic::Player(player)));
    }
    Ok(())
}

pub async fn end_all(tx: &mut Tx, player: PlayerId) -> Result<()> {
    tx.emit(Event::Changed(Topic::Player(player)));
    store::sessions::remove_all(tx, player).await
}

/// A hundred random bits, as five groups of four.
pub fn new_recovery_code() -> String {
    let letters = BASE32_NOPAD.encode(&rand::random::<[u8; 15]>());
    (0..5).map(|group| &letters[4 * group..][..4]).collect::<Vec<_>>().join("-")
}

/// Forgives case, spacing, and the digits that people write for look-alike letters.
pub fn recovery_hash(typed: &str) -> String {
    let letters: String = typed.to_uppercase().chars().filter(char::is_ascii_alphanumeric).collect();
    digest(&letters.replace('0', "O").replace('1', "I").replace('8', "B"))
}
