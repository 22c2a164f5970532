//! One running server process: its parts, put together.

use std::sync::Arc;

use super::{
    commands::{Rates, Site, Solutions, games, lobby, topics},
    events::Hub,
    failure::Result,
    store::{self, Location, Store},
    sweeper,
    time::Time,
};

pub struct Node {
    pub site: Arc<Site>,
}

impl Node {
    /// Opens and migrates the database, and credits the time for which no server ran.
    pub async fn start(
        database: &str,
        rates: &Rates,
        solutions: Solutions,
        time: Time,
    ) -> anyhow::Result<Node> {
        let hub = Arc::new(Hub::default());
        let store = Arc::new(Store::open(Location::parse(database)?, time, hub.clone()).await?);
        let turns = games::turn_batcher(store.clone());
        let site = Arc::new(Site::new(store, hub, turns, rates, solutions));
        topics::relay(&site).await?;
        site.store.write(|tx| Box::pin(store::closures::hash_plain_names(tx))).await?;
        sweeper::sweep(&site).await?;
        Ok(Node { site })
    }

    /// One round of what happens without anybody asking.
    pub async fn sweep(&self) -> Result<()> {
        sweeper::sweep(&self.site).await
    }

    /// Sweeps every second, and watches for this process standing still.
    pub async fn keep_time(&self) {
        tokio::join!(sweeper::sweep_forever(&self.site), self.site.store.stalls.watch());
    }

    /// Closes every socket, gives up this process's lease, and closes the database.
    pub async fn stop(&self) -> Result<()> {
        let site = &self.site;
        site.sockets.close();
        site.hub.close_sockets();
        site.sockets.wait().await;
        let released = site.store.write(|tx| Box::pin(lobby::presence::drop_node(tx, tx.node))).await;
        site.hub.stop_tasks();
        let closed = site.store.close().await;
        released.and(closed)
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.site.hub.stop_tasks();
    }
}
