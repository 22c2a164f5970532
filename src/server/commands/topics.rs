//! Reads what sockets watch, whenever it may have changed.

use std::{
    sync::{Arc, Weak},
    time::Duration,
};

use super::{games, lobby, site::Site};
use crate::{
    server::{
        events::{Event, Hub, Topic},
        failure::Result,
        store,
    },
    wire::{GameId, Push},
};

const RETRY_AFTER: Duration = Duration::from_millis(500);
/// How many stale topics are read from the database at a time. That leaves a reader for moves.
const READS_AT_ONCE: usize = 3;

/// Reads a topic that somebody watches, and publishes what it finds.
pub async fn refresh(site: &Site, topic: Topic) -> Result<()> {
    if !site.hub.is_watched(topic) {
        return Ok(());
    }
    let state = match topic {
        Topic::Lobby => Push::Lobby(site.store.read(lobby::view).await?),
        Topic::Game(id) => invitation_or_game(site, id).await?,
        // Each of a player's sockets reads for itself.
        Topic::Player(_) => return Ok(()),
    };
    site.hub.show(topic, state);
    Ok(())
}

/// The invitation is read first. It goes in the same commit that brings the game, so one of them is found.
async fn invitation_or_game(site: &Site, id: GameId) -> Result<Push> {
    if let Some(invitation) = site.store.read(async |db| store::invitations::find(db, id).await).await? {
        return Ok(Push::Invitation(invitation.view));
    }
    let is_first_look = !site.hub.has_state(Topic::Game(id));
    let view = games::view(site, id, is_first_look).await?;
    Ok(view.map_or(Push::Missing, |view| Push::Game(Box::new(view))))
}

/// Starts the tasks that read stale topics again and that hear from other nodes. They end with the node.
pub async fn relay(site: &Arc<Site>) -> Result<()> {
    if let Some(mut listener) = site.store.listen().await? {
        let hub = site.hub.clone();
        site.hub.spawn(async move {
            loop {
                for change in listener.next().await {
                    hub.publish(change.map_or(Event::Resync, Event::Changed));
                }
            }
        });
    }
    for _ in 0..READS_AT_ONCE {
        site.hub.spawn(refresh_stale(Arc::downgrade(site), site.hub.clone()));
    }
    Ok(())
}

async fn refresh_stale(site: Weak<Site>, hub: Arc<Hub>) {
    loop {
        let topic = hub.next_stale().await;
        let Some(site) = site.upgrade() else { return };
        if refresh(&site, topic).await.is_err() {
            hub.publish(Event::Changed(topic));
            drop(site);
            tokio::time::sleep(RETRY_AFTER).await;
        }
    }
}
