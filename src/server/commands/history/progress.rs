//! Keeps an account's ladder, puzzles and lessons for its other devices. Only the page knows what they mean.

use crate::{
    server::{
        commands::caller::Caller,
        failure::{Result, require},
        store::{self, PlayerId, Tx},
    },
    wire::{Error, Facts, ProgressNews},
};

/// Every puzzle missed and solved, ten thousand games and ten years of days take 25,000.
const FACTS_PER_ACCOUNT: i64 = 40_000;
const FACTS_PER_ANSWER: i64 = 2000;
const LONGEST_NAME: usize = 80;
/// JSON's readers keep a larger number only roughly.
const LARGEST_VALUE: i64 = 1 << 53;

fn is_well_formed((name, value): (&String, &i64)) -> bool {
    (1..=LONGEST_NAME).contains(&name.len())
        && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'/' | b'-' | b'_' | b'+'))
        && (0..LARGEST_VALUE).contains(value)
}

/// `account` is whose facts they are, so that they never join those of whoever signed in next.
pub async fn sync_progress(caller: Caller, account: i64, facts: Facts, since: i64) -> Result<ProgressNews> {
    let player = caller.account().await?.id;
    require(player == account, Error::SignInNeeded)?;
    require(facts.0.len() <= Facts::PER_CALL && facts.0.iter().all(is_well_formed), Error::Malformed)?;
    let site = &caller.site;
    site.limits.sync(player)?;
    if !facts.0.is_empty() {
        let kept = site.store.read(async |db| store::progress::count(db, player).await).await?;
        require(kept < FACTS_PER_ACCOUNT, Error::ProgressFull)?;
        site.store.write(move |tx| Box::pin(keep(tx, player, facts))).await?;
    }
    site.store.read(async |db| store::progress::since(db, player, since, FACTS_PER_ANSWER).await).await
}

async fn keep(tx: &mut Tx, player: PlayerId, facts: Facts) -> Result<()> {
    require(!store::players::is_deleted(tx, player).await?, Error::SignInNeeded)?;
    store::progress::raise(tx, player, &facts).await
}
