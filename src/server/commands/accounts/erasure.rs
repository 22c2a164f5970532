//! Deleting an account, at its owner's wish or an operator's.

use super::{proof::Proven, sessions};
use crate::server::{
    commands::{caller::Caller, games, lobby},
    events::{Event, Topic},
    failure::Result,
    store::{self, PlayerId, Tx},
};

/// A longer history goes bit by bit, in the sweeps that follow, so that no game waits for it.
const RESULTS_AT_A_TIME: usize = 256;
/// The games that an opponent may still have open.
const GAMES_TOLD: usize = 5;

pub async fn delete_account(caller: Caller, password: String) -> Result<()> {
    let proven = Proven::as_signed_in(&caller, &password).await?;
    caller.site.store.write(move |tx| Box::pin(delete(tx, proven))).await?;
    caller.grants().session = Some(None);
    Ok(())
}

async fn delete(tx: &mut Tx, proven: Proven) -> Result<()> {
    proven.confirm(tx).await?;
    erase(tx, proven.player()).await
}

pub async fn close(tx: &mut Tx, player: PlayerId) -> Result<()> {
    store::closures::mark_done(tx, player).await?;
    erase(tx, player).await
}

async fn erase(tx: &mut Tx, player: PlayerId) -> Result<()> {
    games::resign_live_game(tx, player).await?;
    lobby::withdraw_older(tx, player, 0).await?;
    sessions::end_all(tx, player).await?;
    store::erasures::begin(tx, player).await?;
    for place in store::results::history(tx, player, None, GAMES_TOLD).await? {
        games::withdraw_offers(tx, place.game).await?;
        tx.emit(Event::Changed(Topic::Game(place.game)));
    }
    store::erasures::remove_results(tx, player, RESULTS_AT_A_TIME).await
}

pub async fn continue_erasing(tx: &mut Tx) -> Result<()> {
    match store::erasures::next_unfinished(tx).await? {
        Some(player) => store::erasures::remove_results(tx, player, RESULTS_AT_A_TIME).await,
        None => Ok(()),
    }
}
