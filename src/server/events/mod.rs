//! From a commit to the pages that care.

mod hub;
pub mod socket;

use std::{
    sync::{Arc, Weak},
    time::Duration,
};

use serde::{Deserialize, Serialize};

pub use self::hub::Hub;
use super::{
    Node, Result, games, lobby,
    store::{self, PlayerId},
};
use crate::api::{GameId, GameView, Push};

const RETRY_AFTER: Duration = Duration::from_millis(500);
/// How many stale topics are read from the database at a time.
const READS_AT_ONCE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Topic {
    Lobby,
    /// A game, or the invitation that will become it.
    Game(GameId),
    Player(PlayerId),
}

pub enum Event {
    /// A game changed, and here it is.
    Game(Box<GameView>),
    /// Whoever watches the topic must read it again.
    Changed(Topic),
    /// Anything may have changed.
    Resync,
    LeaseLost,
}

impl Node {
    /// Reads a topic that somebody watches, and publishes what it finds.
    pub(super) async fn refresh(&self, topic: Topic) -> Result<()> {
        if !self.hub.is_watched(topic) {
            return Ok(());
        }
        let db = &mut *self.store.read().await?;
        match topic {
            Topic::Lobby => self.hub.show(topic, 0, &Push::Lobby(lobby::view(db).await?)),
            Topic::Player(_) => self.hub.publish(Event::Changed(topic)),
            // The invitation is read first. It goes in the same commit that brings the game, so one of them is found.
            Topic::Game(id) => match store::invitations::find(db, id).await? {
                Some(invitation) => self.hub.show(topic, 0, &Push::Invitation(invitation.view)),
                None => match games::load(db, id, self.store.time.now()).await? {
                    Some(game) => self.hub.publish(Event::Game(Box::new(game.view))),
                    None => self.hub.show(topic, 1, &Push::Missing),
                },
            },
        }
        Ok(())
    }
}

/// Starts the tasks that read stale topics again and that hear from other nodes. They end with the node.
pub async fn relay(node: &Arc<Node>) -> Result<()> {
    if let Some(mut listener) = node.store.listen().await? {
        let hub = node.hub.clone();
        node.hub.spawn(async move {
            loop {
                listener
                    .next()
                    .await
                    .into_iter()
                    .for_each(|change| hub.publish(change.map_or(Event::Resync, Event::Changed)));
            }
        });
    }
    for _ in 0..READS_AT_ONCE {
        node.hub.spawn(refresh_stale(Arc::downgrade(node), node.hub.clone()));
    }
    Ok(())
}

async fn refresh_stale(node: Weak<Node>, hub: Arc<Hub>) {
    loop {
        let topic = hub.next_stale().await;
        let Some(node) = node.upgrade() else { return };
        if node.refresh(topic).await.is_err() {
            hub.publish(Event::Changed(topic));
            drop(node);
            tokio::time::sleep(RETRY_AFTER).await;
        }
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.hub.stop_tasks();
    }
}
