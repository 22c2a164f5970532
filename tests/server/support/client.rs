use std::sync::{Arc, Mutex};

use reqwest::{Method, RequestBuilder, header};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use zen2play::wire::{
    Account, Action, Error, GameId, GameView, HistoryPage, NewAccount, Profile, ProgressNews, Push,
};

use super::Socket;

pub const PASSWORD: &str = "three in a row";

pub fn pool(variant: &str) -> Value {
    json!({ "variant": variant, "minutes": 10 })
}

/// One browser. It speaks the protocol as docs/protocol.md gives it.
#[derive(Clone)]
pub struct Client {
    pub url: String,
    pub name: String,
    /// The session's.
    pub cookie: Arc<Mutex<String>>,
    device_cookie: Arc<Mutex<String>>,
    /// What a proxy would say its address is.
    pub forwarded_for: Option<String>,
    http: reqwest::Client,
}

impl Client {
    pub fn new(url: &str) -> Client {
        let http = reqwest::Client::builder().no_proxy().pool_max_idle_per_host(0).build().unwrap();
        Client {
            url: url.to_owned(),
            name: String::new(),
            cookie: Arc::default(),
            device_cookie: Arc::default(),
            forwarded_for: None,
            http,
        }
    }

    pub async fn signed_up(url: &str, name: &str) -> Client {
        let client = Client { name: name.to_owned(), ..Client::new(url) };
        client.sign_up(name).await.unwrap();
        client
    }

    /// The same browser, at another server.
    pub fn at(&self, url: &str) -> Client {
        Client { url: url.to_owned(), ..self.clone() }
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let cookies = format!("{}; {}", self.cookie.lock().unwrap(), self.device_cookie.lock().unwrap());
        let request =
            self.http.request(method, format!("{}{path}", self.url)).header(header::COOKIE, cookies);
        self.forwarded_for.iter().fold(request, |request, hops| request.header("x-forwarded-for", hops))
    }

    pub async fn get(&self, path: &str) -> reqwest::Response {
        self.request(Method::GET, path).send().await.unwrap()
    }

    pub async fn is_healthy(&self) -> bool {
        self.get("/healthz").await.status().is_success()
    }

    pub async fn report(&self, key: u64, moves: &str, outcome: &str) -> Result<GameId, Error> {
        let game = json!({ "variant": "twelve", "moves": moves });
        let report = json!({ "key": key, "game": game, "outcome": outcome, "side": "first", "level": "keen", "minutes": 15, "ended_at": 0 });
        self.call("report-zen-game", json!({ "name": self.name, "report": report })).await
    }

    pub async fn history(&self) -> HistoryPage {
        self.call("history", json!({ "name": self.name })).await.unwrap()
    }

    pub async fn call<T: DeserializeOwned>(&self, name: &str, arguments: Value) -> Result<T, Error> {
        let sending = self.request(Method::POST, &format!("/api/v1/{name}")).json(&arguments).send();
        let response = sending.await.map_err(|_| Error::Unavailable)?;
        for line in response.headers().get_all(header::SET_COOKIE) {
            let cookie = line.to_str().unwrap().split(';').next().unwrap();
            let kept =
                if cookie.starts_with("zen2play_session=") { &self.cookie } else { &self.device_cookie };
            *kept.lock().unwrap() = cookie.to_owned();
        }
        let succeeded = response.status().is_success();
        let body = response.bytes().await.map_err(|_| Error::Unavailable)?;
        if succeeded {
            Ok(serde_json::from_slice(&body).unwrap())
        } else {
            Err(serde_json::from_slice(&body).unwrap())
        }
    }

    pub async fn run(&self, name: &str, arguments: Value) -> Result<(), Error> {
        self.call::<Value>(name, arguments).await.map(drop)
    }

    pub async fn sign_up(&self, name: &str) -> Result<NewAccount, Error> {
        self.call("sign-up", json!({ "name": name, "password": PASSWORD })).await
    }

    pub async fn sign_in(&self, name: &str, password: &str) -> Result<(), Error> {
        self.run("sign-in", json!({ "name": name, "password": password })).await
    }

    pub async fn is_signed_in(&self) -> bool {
        !self.call::<Value>("account", json!({})).await.unwrap().is_null()
    }

    pub async fn id(&self) -> i64 {
        self.call::<Account>("account", json!({})).await.unwrap().id
    }

    pub async fn sync(&self, facts: Value, since: i64) -> Result<ProgressNews, Error> {
        self.call("sync-progress", json!({ "account": self.id().await, "facts": facts, "since": since }))
            .await
    }

    pub async fn watch(&self, game: Option<GameId>) -> Socket {
        let cookie = self.cookie.lock().unwrap().clone();
        Socket::open(&self.url, game, &[("cookie", &cookie)]).await.unwrap()
    }

    /// The socket holds the place in the queue.
    pub async fn seek(&self, variant: &str) -> Result<Socket, Error> {
        let mut socket = self.watch(None).await;
        let connection = socket.you(|_| true).await.connection;
        self.run("seek", json!({ "connection": connection, "pool": pool(variant) })).await.map(|()| socket)
    }

    pub async fn invite(&self, variant: &str, rated: bool) -> GameId {
        self.call("invite", json!({ "pool": pool(variant), "rated": rated })).await.unwrap()
    }

    /// The socket keeps the host at the invitation.
    pub async fn host(&self, variant: &str, rated: bool) -> (GameId, Socket) {
        let game = self.invite(variant, rated).await;
        let mut socket = self.watch(Some(game)).await;
        socket.you(|_| true).await;
        (game, socket)
    }

    pub async fn guest(url: &str) -> Client {
        let client = Client::new(url);
        client.run("become-guest", json!({})).await.unwrap();
        client
    }

    pub async fn accept(&self, game: GameId, rated: bool) -> Result<(), Error> {
        self.run("accept", json!({ "game": game, "rated": rated })).await
    }

    pub async fn play(&self, game: GameId, ply: usize, turn: &str) -> Result<GameView, Error> {
        self.call("play", json!({ "game": game, "ply": ply, "turn": turn })).await
    }

    pub async fn act(&self, game: GameId, action: Action) -> Result<GameView, Error> {
        self.call("act", json!({ "game": game, "action": action })).await
    }

    /// As a spectator who arrives now sees it.
    pub async fn view(&self, game: GameId) -> GameView {
        Client::new(&self.url).watch(Some(game)).await.game(|_| true).await
    }

    pub async fn is_missing(&self, game: GameId) -> bool {
        let shown = |push| {
            matches!(push, Push::Game(_) | Push::Invitation(_) | Push::Missing)
                .then_some(push == Push::Missing)
        };
        Client::new(&self.url).watch(Some(game)).await.until(shown).await
    }

    pub async fn profile(&self) -> Profile {
        self.call("profile", json!({ "name": self.name })).await.unwrap()
    }

    /// The rating in Twelve after each rated game, from the start.
    pub async fn ratings(&self) -> Vec<i32> {
        self.profile().await.ratings.remove(0).1
    }
}
