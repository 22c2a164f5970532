//! The server. The database is the truth: no game lives only in memory, so any process serves any game.

pub mod accounts;
mod batcher;
pub mod cli;
mod events;
mod failure;
pub mod games;
pub mod history;
pub mod http;
pub mod lobby;
mod metrics;
mod random;
pub mod store;
mod sweeper;
pub mod time;

use std::sync::Arc;

use tokio_util::task::TaskTracker;

pub use self::failure::{Failure, Result};
use self::{
    accounts::passwords::Passwords,
    batcher::Batcher,
    events::Hub,
    http::{Config, Limits},
    store::{Store, players::Player},
    time::Time,
};
use crate::api::GameView;

/// One running server process.
pub struct Node {
    pub store: Arc<Store>,
    turns: Batcher<games::turns::Turn, GameView>,
    sessions: Batcher<String, Option<Player>>,
    hub: Arc<Hub>,
    config: Config,
    limits: Limits,
    passwords: Passwords,
    /// Sockets, which must have left before the process does.
    sockets: TaskTracker,
}

impl Node {
    /// Opens and migrates the database, and credits the time for which no server ran.
    pub async fn start(database: &str, config: Config, time: Time) -> anyhow::Result<Arc<Node>> {
        let hub = Arc::new(Hub::default());
        let store = Arc::new(Store::open(database, time, hub.clone()).await?);
        let (turns, sessions) =
            (games::turns::batcher(store.clone()), accounts::sessions::batcher(store.clone()));
        let limits = Limits::new(&config);
        let node = Arc::new(Node {
            store,
            turns,
            sessions,
            hub,
            config,
            limits,
            passwords: Passwords::new(),
            sockets: TaskTracker::new(),
        });
        events::relay(&node).await?;
        node.sweep().await?;
        Ok(node)
    }

    /// Closes every socket, gives up this process's lease, and closes the database.
    pub async fn stop(&self) -> Result<()> {
        self.sockets.close();
        self.hub.close_sockets();
        self.sockets.wait().await;
        self.store.write(|tx| Box::pin(lobby::presence::drop_node(tx, tx.node))).await?;
        self.store.close().await;
        Ok(())
    }
}
