use std::time::Duration;

use futures_util::StreamExt;
use tokio::net::TcpStream;
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async,
    tungstenite::{self, ClientRequestBuilder, Message},
};
use zen2play::wire::{GameId, GameView, LobbyView, Push, You};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Debug)]
pub struct Socket(pub WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn open(
        url: &str,
        game: Option<GameId>,
        headers: &[(&str, &str)],
    ) -> Result<Socket, tungstenite::Error> {
        let query = game.map(|id| format!("?game={id}")).unwrap_or_default();
        Socket::open_at(&format!("{url}/api/v1/socket{query}"), headers).await
    }

    pub async fn open_at(url: &str, headers: &[(&str, &str)]) -> Result<Socket, tungstenite::Error> {
        let request = ClientRequestBuilder::new(url.replacen("http", "ws", 1).parse().unwrap());
        let request =
            headers.iter().fold(request, |request, &(name, value)| request.with_header(name, value));
        Ok(Socket(connect_async(request).await?.0))
    }

    /// `None` once the server has closed it.
    pub async fn next(&mut self) -> Option<Push> {
        loop {
            if let Message::Text(text) = self.0.next().await?.ok()? {
                return Some(serde_json::from_str(&text).unwrap());
            }
        }
    }

    pub async fn until<T>(&mut self, wanted: impl Fn(Push) -> Option<T>) -> T {
        let reading = async {
            loop {
                if let Some(found) = wanted(self.next().await.expect("the socket closed")) {
                    return found;
                }
            }
        };
        tokio::time::timeout(PATIENCE, reading).await.expect("the push did not come")
    }

    pub async fn closes(&mut self) {
        tokio::time::timeout(PATIENCE, async { while self.next().await.is_some() {} })
            .await
            .expect("the socket stayed open");
    }

    pub async fn game(&mut self, wanted: impl Fn(&GameView) -> bool) -> GameView {
        self.until(|push| if let Push::Game(view) = push { Some(*view).filter(&wanted) } else { None }).await
    }

    pub async fn you(&mut self, wanted: impl Fn(&You) -> bool) -> You {
        self.until(|push| if let Push::You(you) = push { Some(*you).filter(&wanted) } else { None }).await
    }

    pub async fn lobby(&mut self, wanted: impl Fn(&LobbyView) -> bool) -> LobbyView {
        self.until(|push| if let Push::Lobby(lobby) = push { Some(lobby).filter(&wanted) } else { None })
            .await
    }

    pub async fn live_game(&mut self) -> GameId {
        self.you(|you| you.live_game.is_some()).await.live_game.unwrap()
    }
}
