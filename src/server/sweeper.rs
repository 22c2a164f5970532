//! What happens without anybody asking: games end on time, and leases expire.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::MissedTickBehavior;

use super::{
    commands::{Site, accounts, games, lobby, topics},
    events::{Event, Topic},
    failure::Result,
    store::{self, PlayerId, Tx},
};

const PERIOD: Duration = Duration::from_secs(1);
/// Bounds a round, so that neither moves nor this node's lease wait long behind it.
const TIME_OUTS_PER_ROUND: usize = 100;

/// Each of these is a write of its own, so that one that fails holds up no other.
struct Due {
    closed_accounts: Vec<PlayerId>,
    overdue_games: Vec<String>,
}

pub async fn sweep_forever(site: &Site) {
    let mut ticks = tokio::time::interval(PERIOD);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        ticks.tick().await;
        site.limits.forget_idle();
        if let Err(error) = sweep(site).await {
            tracing::warn!(error = format!("{error:#}"), "the sweep failed");
        }
    }
}

/// Its write is also this process's heartbeat.
pub async fn sweep(site: &Site) -> Result<()> {
    loop {
        let ended = round(site).await.inspect_err(|_| site.health.sweep_failed())?;
        site.health.swept(site.now());
        if ended < TIME_OUTS_PER_ROUND {
            return Ok(());
        }
    }
}

/// Returns how many games it ended.
async fn round(site: &Site) -> Result<usize> {
    let due = site.store.write(|tx| Box::pin(tend(tx))).await?;
    join_all(due.closed_accounts.into_iter().map(|player| close_account(site, player))).await;
    let ended = join_all(due.overdue_games.into_iter().map(|game| end_on_time(site, game))).await;
    // A move needs a reader too, to find out who makes it.
    site.store.read(store::heartbeat::check).await?;
    topics::refresh(site, Topic::Lobby).await?;
    Ok(ended.into_iter().filter(|&has_ended| has_ended).count())
}

async fn tend(tx: &mut Tx) -> Result<Due> {
    store::games::check_writable(tx).await?;
    let vouched_until = lobby::presence::tend_leases(tx).await?;
    for (invitation, host) in store::invitations::remove_expired(tx).await? {
        tx.emit(Event::Changed(Topic::Game(invitation)));
        tx.emit(Event::Changed(Topic::Player(host)));
    }
    for player in store::sessions::remove_expired(tx).await? {
        tx.emit(Event::Changed(Topic::Player(player)));
    }
    store::guesses::remove_forgotten(tx).await?;
    accounts::continue_erasing(tx).await?;
    let judged_at = tx.judged_at.min(vouched_until);
    Ok(Due {
        closed_accounts: store::closures::waiting(tx).await?,
        overdue_games: store::games::overdue(tx, judged_at, TIME_OUTS_PER_ROUND).await?,
    })
}

async fn close_account(site: &Site, player: PlayerId) {
    match site.store.write(move |tx| Box::pin(accounts::close(tx, player))).await {
        Ok(()) => tracing::info!(player, "closed an account"),
        Err(error) => tracing::error!(player, error = format!("{error:#}"), "an account could not be closed"),
    }
}

async fn end_on_time(site: &Site, game: String) -> bool {
    let id = game.clone();
    let ending = site.store.write(move |tx| Box::pin(games::end_on_time(tx, id)));
    ending.await.unwrap_or_else(|error| {
        tracing::error!(game, error = format!("{error:#}"), "a game could not be ended on time");
        false
    })
}
