//! The server. The database is the truth: no game lives only in memory, so any process serves any game.

pub mod accounts;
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
    events::Hub,
    http::{Config, Limits},
    store::Store,
    time::Time,
};

/// One running server process.
pub struct Node {
    pub store: Store,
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
        let store = Store::open(database, time, hub.clone()).await?;
        let limits = Limits::new(&config);
        let node = Arc::new(Node {
            store,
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

    /// Closes every socket, and gives up this process's lease.
    pub async fn stop(&self) -> Result<()> {
        self.sockets.close();
        self.hub.close_sockets();
        self.sockets.wait().await;
        self.store.write(|tx| Box::pin(lobby::presence::drop_node(tx, tx.node))).await
    }
}
