//! Stands between the servers and PostgreSQL, so that their connections can go silent as in a failover.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use tokio::{
    io::copy_bidirectional,
    net::{TcpListener, TcpStream},
    sync::Notify,
};
use url::Url;

pub struct Proxy {
    /// The database, by way of the proxy.
    pub url: String,
    silence: Arc<Notify>,
}

impl Proxy {
    pub async fn start(database: &str) -> Result<Proxy> {
        let mut url = Url::parse(database)?;
        let target = format!("{}:{}", url.host_str().context("no host")?, url.port().unwrap_or(5432));
        let listener = TcpListener::bind("127.0.0.1:0").await?;
        url.set_host(Some("127.0.0.1"))?;
        url.set_port(Some(listener.local_addr()?.port())).map_err(|()| anyhow!("the URL takes no port"))?;
        let proxy = Proxy { url: url.into(), silence: Arc::default() };
        let silence = proxy.silence.clone();
        tokio::spawn(async move {
            while let Ok((node, _)) = listener.accept().await {
                tokio::spawn(forward(node, target.clone(), silence.clone()));
            }
        });
        Ok(proxy)
    }

    /// The open connections stay open, and carry nothing ever again. New ones work.
    pub fn go_silent(&self) {
        self.silence.notify_waiters();
    }
}

async fn forward(mut node: TcpStream, target: String, silence: Arc<Notify>) -> std::io::Result<()> {
    let mut database = TcpStream::connect(target).await?;
    node.set_nodelay(true)?;
    database.set_nodelay(true)?;
    tokio::select! {
        copied = copy_bidirectional(&mut node, &mut database) => copied.map(drop),
        () = silence.notified() => std::future::pending().await,
    }
}
