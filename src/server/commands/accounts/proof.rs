//! Showing that an account is one's own, by its password or its recovery code.

use super::guesses::{self, Source};
use crate::{
    server::{
        commands::caller::Caller,
        failure::{Result, require},
        identity::{Name, recovery_hash},
        store::{self, PlayerId, Tx, players::StoredAccount},
    },
    wire::Error,
};

/// An account whose secret the caller has shown.
#[derive(Clone)]
pub struct Proven {
    name: Name,
    pub account: StoredAccount,
}

/// The account of that name, and what it knows the caller as.
async fn look_up(caller: &Caller, name: &Name) -> Result<Option<(StoredAccount, Option<Source>)>> {
    let reading = caller.site.store.read(async |db| {
        let Some(account) = store::players::account(db, name).await? else { return Ok(None) };
        let source = Source::known(db, caller, account.id).await?;
        Ok(Some((account, source)))
    });
    reading.await
}

/// Counts a guess against the caller's own allowance or, failing that, the strangers'.
async fn take_guess(caller: &Caller, name: &Name) -> Result<(StoredAccount, Source)> {
    let found = look_up(caller, name).await?;
    if let Some((account, Some(source))) = found.clone() {
        caller.site.limits.own_password(account.id)?;
        if guesses::take(caller, &account, &source).await? {
            return Ok((account, source));
        }
    }
    caller.site.limits.guess(caller.address, name)?;
    let (account, _) = found.ok_or(Error::WrongPassword)?;
    require(guesses::take(caller, &account, &Source::Strangers).await?, Error::TooManyRequests)?;
    Ok((account, Source::Strangers))
}

impl Proven {
    pub async fn by_password(caller: &Caller, typed_name: &str, password: &str) -> Result<Proven> {
        let name = Name::parse(typed_name).map_err(|_| Error::WrongPassword)?;
        let (account, source) = take_guess(caller, &name).await?;
        require(
            caller.site.passwords.matches(password, &account.password_hash).await?,
            Error::WrongPassword,
        )?;
        let player = account.id;
        caller.site.store.write(move |tx| Box::pin(guesses::give_back(tx, player, source))).await?;
        Ok(Proven { name, account })
    }

    pub async fn as_signed_in(caller: &Caller, password: &str) -> Result<Proven> {
        Proven::by_password(caller, &caller.account().await?.name, password).await
    }

    /// A code is too long to guess, so the right one gets in however many wrong ones came before it.
    pub async fn by_code(caller: &Caller, typed_name: &str, code: &str) -> Result<Proven> {
        let name = Name::parse(typed_name).map_err(|_| Error::WrongRecoveryCode)?;
        let found = look_up(caller, &name).await?.map(|(account, _)| account);
        let hash = recovery_hash(code);
        if let Some(account) = found.clone().filter(|account| account.has_code(&hash)) {
            caller.site.limits.own_password(account.id)?;
            return Ok(Proven { name, account });
        }
        caller.site.limits.guess(caller.address, &name)?;
        if let Some(account) = found {
            require(guesses::take(caller, &account, &Source::Strangers).await?, Error::TooManyRequests)?;
        }
        Err(Error::WrongRecoveryCode.into())
    }

    /// Hashing takes a while, in which the account may have been changed from elsewhere. Returns it as it is now.
    pub async fn confirm(&self, tx: &mut Tx) -> Result<StoredAccount> {
        let current = store::players::account(tx, &self.name).await?;
        let unchanged = current.filter(|current| current.password_hash == self.account.password_hash);
        Ok(unchanged.ok_or(Error::WrongPassword)?)
    }

    pub fn player(&self) -> PlayerId {
        self.account.id
    }
}
