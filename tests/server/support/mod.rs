mod client;
mod database;
mod process;
mod proxy;
mod site;
mod socket;

pub use client::{Client, PASSWORD, pool};
pub use database::Database;
pub use process::Process;
pub use proxy::Proxy;
pub use site::{Site, Table};
pub use socket::Socket;

/// The shortest of the rules' sample games with this result.
pub fn sample_game(variant: &str, result: &str) -> Vec<&'static str> {
    let rows = include_str!("../../../crates/rules/tests/data/games.tsv")
        .lines()
        .map(|row| row.split('\t').collect::<Vec<_>>());
    rows.filter(|row| row[0] == variant && row[1] == result)
        .map(|row| row[2].split(' ').collect())
        .min_by_key(Vec::len)
        .unwrap()
}

/// The first turns of a game of Twelve that goes on for more than 5,000.
pub fn endless_game(turns: usize) -> Vec<&'static str> {
    include_str!("../../../crates/rules/tests/data/endless-twelve.txt")
        .split_whitespace()
        .take(turns)
        .collect()
}

/// Only a failing test waits for long.
pub async fn eventually(condition: impl AsyncFn() -> bool) {
    let waiting = async {
        while !condition().await {
            tokio::time::sleep(std::time::Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(std::time::Duration::from_secs(60), waiting).await.expect("it never happened");
}

/// Lets the timers of a server in this process run out.
pub async fn skip(seconds: u64) {
    tokio::time::pause();
    tokio::time::advance(std::time::Duration::from_secs(seconds)).await;
    tokio::time::resume();
    tokio::task::yield_now().await;
}
