//! One account that costs the server as much as its limits allow.

use anyhow::{Result, ensure};
use futures_util::future::try_join_all;
use serde::de::IgnoredAny;
use serde_json::json;
use tokio::time::{Duration, Instant};
use zen2play::wire::{Error, GameId};

use crate::client::Client;

const ENDLESS_GAME: &str = include_str!("../../../../rules/tests/data/endless-twelve.txt");
const GAMES: usize = 21;
const CALLS_AT_ONCE: usize = 16;

/// Reports the longest games there can be, and then reads and prods them for a while. Returns how many calls that was.
pub async fn run(client: &Client, name: &str, how_long: Duration) -> Result<usize> {
    let moves = Vec::from_iter(ENDLESS_GAME.split_whitespace().take(rules::record::MAX_TURNS)).join(" ");
    let mut games = Vec::new();
    for key in 0..GAMES {
        let game = json!({ "variant": "twelve", "moves": moves });
        let report = json!({
            "key": key, "game": game, "outcome": "0-1 resigned", "side": "first", "level": "calm", "ended_at": 0
        });
        games.push(
            client.call::<GameId>("report-zen-game", json!({ "name": name, "report": report })).await??,
        );
    }
    let until = Instant::now() + how_long;
    let pester = async |game: &GameId| {
        let mut calls = 0;
        while Instant::now() < until {
            client.call::<IgnoredAny>("history", json!({ "name": name })).await??;
            let prodded =
                client.call::<IgnoredAny>("act", json!({ "game": game, "action": "offer-rematch" }));
            ensure!(matches!(prodded.await?, Err(Error::NotOffered)), "Zen was offered a rematch");
            calls += 2;
        }
        Ok(calls)
    };
    Ok(try_join_all(games.iter().take(CALLS_AT_ONCE).map(pester)).await?.into_iter().sum())
}
