//! A player's browser, reduced to its calls and its socket.

use std::{
    net::SocketAddr,
    sync::{Arc, LazyLock},
    time::Duration,
};

use anyhow::{Result, bail};
use futures_util::StreamExt;
use http_body_util::{BodyExt, Full};
use hyper::{Request, body::Bytes};
use hyper_util::{
    client::legacy::{self, connect::HttpConnector},
    rt::{TokioExecutor, TokioTimer},
};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use tokio::{
    net::TcpStream,
    sync::watch,
    time::{Instant, sleep},
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{ClientRequestBuilder, Message, protocol::WebSocketConfig},
};
use zen2play::wire::{self, Error, GameId};

/// After this long without progress, a game counts as stuck.
pub const PATIENCE: Duration = Duration::from_secs(60);
const RETRY_AFTER: Duration = Duration::from_millis(100);

static HTTP: LazyLock<legacy::Client<HttpConnector, Full<Bytes>>> = LazyLock::new(|| {
    let mut connector = HttpConnector::new();
    connector.set_nodelay(true);
    legacy::Client::builder(TokioExecutor::new())
        .pool_timer(TokioTimer::new())
        .pool_idle_timeout(Duration::from_secs(10))
        .build(connector)
});

/// The status and the body.
pub async fn post(address: SocketAddr, path: &str, cookie: &str, body: String) -> Result<(bool, Bytes)> {
    let request = Request::post(format!("http://{address}{path}"))
        .header("cookie", cookie)
        .header("content-type", "application/json");
    let response = HTTP.request(request.body(body.into())?).await?;
    Ok((response.status().is_success(), response.into_body().collect().await?.to_bytes()))
}

pub async fn is_healthy(address: SocketAddr) -> Result<bool> {
    Ok(HTTP.get(format!("http://{address}/healthz").parse()?).await?.status().is_success())
}

#[derive(Clone)]
pub struct Client {
    pub cookie: String,
    pub nodes: Arc<[SocketAddr]>,
    /// The node that it tries first.
    pub home: usize,
}

/// As much of a push as tells how far a game has come.
#[derive(Deserialize)]
struct GamePush<'a> {
    #[serde(borrow)]
    game: View<'a>,
}

#[derive(Deserialize)]
struct View<'a> {
    #[serde(borrow)]
    game: Moves<'a>,
}

#[derive(Deserialize)]
struct Moves<'a> {
    moves: &'a str,
}

impl Client {
    fn node(&self, attempt: usize) -> SocketAddr {
        self.nodes[(self.home + attempt) % self.nodes.len()]
    }

    /// Repeats the call, at one node after another, until it is answered or refused.
    pub async fn call<T: DeserializeOwned>(&self, name: &str, arguments: Value) -> Result<wire::Result<T>> {
        let path = format!("{}/{name}", wire::PREFIX);
        let started = Instant::now();
        for attempt in (0..).take_while(|_| started.elapsed() < PATIENCE) {
            match post(self.node(attempt), &path, &self.cookie, arguments.to_string()).await {
                Ok((true, body)) => return Ok(Ok(serde_json::from_slice(&body)?)),
                Ok((false, body)) if serde_json::from_slice::<Error>(&body)? != Error::Unavailable => {
                    return Ok(Err(serde_json::from_slice(&body)?));
                }
                _ => sleep(RETRY_AFTER).await,
            }
        }
        bail!("{name} was not answered in {PATIENCE:?}")
    }

    pub async fn socket(&self, game: Option<GameId>, attempt: usize) -> Result<WebSocketStream<TcpStream>> {
        let node = self.node(attempt);
        let query = game.map(|id| format!("?game={id}")).unwrap_or_default();
        let request =
            ClientRequestBuilder::new(format!("ws://{node}{}/socket{query}", wire::PREFIX).parse()?);
        let config = WebSocketConfig::default().read_buffer_size(2048).write_buffer_size(0);
        let stream = TcpStream::connect(node).await?;
        Ok(client_async_with_config(request.with_header("cookie", &self.cookie), stream, Some(config))
            .await?
            .0)
    }

    /// Keeps a socket on the game for as long as the result is held. It holds the turns that have
    /// been pushed, and when the last of them came.
    pub fn watch(&self, game: GameId) -> watch::Receiver<Option<(usize, Instant)>> {
        let (sender, receiver) = watch::channel(None);
        let client = self.clone();
        tokio::spawn(async move {
            let listening = async {
                for attempt in 0.. {
                    if let Ok(socket) = Box::pin(client.socket(Some(game), attempt)).await {
                        follow(socket, &sender).await;
                    }
                    sleep(RETRY_AFTER).await;
                }
            };
            tokio::select! {
                () = listening => {}
                () = sender.closed() => {}
            }
        });
        receiver
    }
}

async fn follow(mut socket: WebSocketStream<TcpStream>, seen: &watch::Sender<Option<(usize, Instant)>>) {
    while let Some(Ok(message)) = socket.next().await {
        if let Message::Text(text) = message
            && text.starts_with("{\"game\"")
            && let Ok(push) = serde_json::from_str::<GamePush>(&text)
        {
            let ply = push.game.game.moves.split_whitespace().count();
            seen.send_if_modified(|seen| {
                seen.is_none_or(|(known, _)| known < ply) && {
                    seen.replace((ply, Instant::now()));
                    true
                }
            });
        }
    }
}
