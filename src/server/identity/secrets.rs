//! Tokens and recovery codes. Both are random enough that a plain hash protects them.

use data_encoding::{BASE32_NOPAD, BASE64URL_NOPAD};
use sha2::{Digest, Sha256};

pub(super) fn digest(secret: &str) -> String {
    BASE64URL_NOPAD.encode(&Sha256::digest(secret))
}

/// What a cookie holds, for a session or a device.
#[derive(Clone)]
pub struct Token(pub String);

impl Token {
    pub fn random() -> Token {
        Token(BASE64URL_NOPAD.encode(&rand::random::<[u8; 32]>()))
    }

    pub fn hash(&self) -> String {
        digest(&self.0)
    }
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
