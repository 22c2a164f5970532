//! New passwords and recovery codes.
//!
//! A provisional code works at once, but replaces the one before it only when the player has confirmed it.

use super::{
    entry::require_no_guest_game,
    proof::Proven,
    sessions::{self, Keys},
};
use crate::{
    server::{
        commands::caller::Caller,
        failure::{Result, require},
        identity::{Name, new_recovery_code, recovery_hash},
        store::{self, PlayerId, Tx},
    },
    wire::{Error, NewAccount},
};

#[derive(Clone)]
struct NewCode {
    hash: String,
    is_provisional: bool,
}

impl NewCode {
    fn of(code: &str, provisional: Option<bool>) -> NewCode {
        NewCode { hash: recovery_hash(code), is_provisional: provisional == Some(true) }
    }

    async fn store(&self, tx: &mut Tx, player: PlayerId, earlier_hash: &str) -> Result<()> {
        if self.is_provisional {
            store::players::set_recovery_hashes(tx, player, earlier_hash, Some(&self.hash)).await
        } else {
            store::players::set_recovery_hashes(tx, player, &self.hash, None).await
        }
    }
}

#[derive(Clone)]
struct Reset {
    proven: Proven,
    password_hash: String,
    /// The hash of the code that was used, and the code that follows it.
    codes: Option<(String, NewCode)>,
    keys: Keys,
}

/// Ends every session, forgets every other device, and gives the caller a new session.
async fn set_password(
    caller: &Caller,
    proven: Proven,
    password: &str,
    codes: Option<(String, NewCode)>,
) -> Result<()> {
    let password_hash = caller.site.passwords.hash(password, &proven.account.name).await?;
    let keys = Keys::new_for(caller);
    let reset = Reset { proven, password_hash, codes, keys: keys.clone() };
    caller.site.store.write(move |tx| Box::pin(replace_secrets(tx, reset))).await?;
    keys.hand_over(caller);
    Ok(())
}

async fn replace_secrets(tx: &mut Tx, reset: Reset) -> Result<()> {
    let player = reset.proven.confirm(tx).await?.id;
    store::players::set_password_hash(tx, player, &reset.password_hash).await?;
    if let Some((used_hash, next)) = &reset.codes {
        next.store(tx, player, used_hash).await?;
    }
    sessions::end_all(tx, player).await?;
    store::devices::forget_all(tx, player).await?;
    reset.keys.open_session(tx, player).await
}

/// A code works once, so the answer carries the next.
pub async fn recover(
    caller: Caller,
    name: String,
    code: String,
    password: String,
    provisional: Option<bool>,
) -> Result<NewAccount> {
    require_no_guest_game(&caller).await?;
    let proven = Proven::by_code(&caller, &name, &code).await?;
    let name = proven.account.name.clone();
    let recovered = NewAccount { id: proven.player(), name, recovery_code: new_recovery_code() };
    let next = NewCode::of(&recovered.recovery_code, provisional);
    set_password(&caller, proven, &password, Some((recovery_hash(&code), next))).await?;
    Ok(recovered)
}

pub async fn change_password(caller: Caller, password: String, new_password: String) -> Result<()> {
    let proven = Proven::as_signed_in(&caller, &password).await?;
    set_password(&caller, proven, &new_password, None).await
}

pub async fn renew_recovery_code(
    caller: Caller,
    password: String,
    provisional: Option<bool>,
) -> Result<String> {
    let proven = Proven::as_signed_in(&caller, &password).await?;
    let code = new_recovery_code();
    let next = NewCode::of(&code, provisional);
    caller.site.store.write(move |tx| Box::pin(renew(tx, proven, next))).await?;
    Ok(code)
}

async fn renew(tx: &mut Tx, proven: Proven, next: NewCode) -> Result<()> {
    let account = proven.confirm(tx).await?;
    next.store(tx, account.id, &account.recovery_hash).await
}

pub async fn confirm_recovery_code(caller: Caller, code: String) -> Result<()> {
    let name = Name::parse(&caller.account().await?.name)?;
    let hash = recovery_hash(&code);
    caller.site.store.write(move |tx| Box::pin(make_only_code(tx, name, hash))).await
}

async fn make_only_code(tx: &mut Tx, name: Name, hash: String) -> Result<()> {
    let account = store::players::account(tx, &name).await?.ok_or(Error::SignInNeeded)?;
    require(account.has_code(&hash), Error::WrongRecoveryCode)?;
    store::players::set_recovery_hashes(tx, account.id, &hash, None).await
}
