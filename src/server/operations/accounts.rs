use anyhow::{Context, Result, bail};
use sqlx::Connection;

use crate::{
    server::{
        identity::{Name, new_recovery_code, recovery_hash},
        store::{self, Db, Location, players::StoredAccount},
    },
    wire::NewAccount,
};

async fn open_account(url: &str, typed: &str) -> Result<(Db, Name, StoredAccount)> {
    let mut db = store::connect_to_existing(&Location::parse(url)?).await?;
    let Ok(name) = Name::parse(typed) else { bail!("\"{typed}\" is not a username") };
    let account = store::players::account(&mut db, &name).await?;
    Ok((db, name, account.with_context(|| format!("there is no account \"{typed}\""))?))
}

/// Leaves the closing to a server's next sweep, which can also tell the open pages. Returns the name as it was shown.
pub async fn close_account(url: &str, typed: &str) -> Result<String> {
    let (mut db, name, account) = open_account(url, typed).await?;
    store::closures::add(&mut db, &name, account.id).await?;
    db.close().await?;
    Ok(account.name)
}

pub async fn renew_recovery_code(url: &str, typed: &str) -> Result<NewAccount> {
    let (mut db, _, account) = open_account(url, typed).await?;
    let recovery_code = new_recovery_code();
    let hash = recovery_hash(&recovery_code);
    let renewing = store::players::set_recovery_hashes(&mut db, account.id, &hash, None);
    renewing.await.context("the code cannot be stored; after an upgrade, start the server once first")?;
    db.close().await?;
    Ok(NewAccount { id: account.id, name: account.name, recovery_code })
}
