//! What happens without anybody asking: games end on time, and leases expire.

use std::{sync::Arc, time::Duration};

use tokio::time::MissedTickBehavior;

use super::{
    Node, Result, accounts,
    events::{Event, Topic},
    games, lobby,
    store::{self, Tx},
};

const PERIOD: Duration = Duration::from_secs(1);

impl Node {
    /// One round. Its write is also this process's heartbeat.
    pub async fn sweep(&self) -> Result<()> {
        self.store.write(|tx| Box::pin(sweep(tx))).await?;
        self.refresh(Topic::Lobby).await
    }

    pub async fn sweep_forever(self: Arc<Node>) {
        let mut ticks = tokio::time::interval(PERIOD);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            ticks.tick().await;
            self.limits.forget_idle();
            if let Err(error) = self.sweep().await {
                tracing::warn!(error = format!("{error:#}"), "the sweep failed");
            }
        }
    }
}

async fn sweep(tx: &mut Tx) -> Result<()> {
    if !store::presence::renew_lease(tx).await? {
        // Its connections went with the lease, so their pages must connect anew.
        tx.emit(Event::LeaseLost);
    }
    for node in store::presence::expired_nodes(tx).await? {
        lobby::presence::drop_node(tx, node).await?;
    }
    for player in store::players::take_closed(tx).await? {
        accounts::erase(tx, player).await?;
        tracing::info!(player, "closed an account");
    }
    for game in store::games::overdue(tx).await? {
        games::load_on_time(tx, game).await?;
    }
    for invitation in store::invitations::remove_expired(tx).await? {
        tx.emit(Event::Changed(Topic::Game(invitation)));
    }
    for player in store::sessions::remove_expired(tx).await? {
        tx.emit(Event::Changed(Topic::Player(player)));
    }
    Ok(())
}
