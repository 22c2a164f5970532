mod client;
mod database;
mod process;
mod site;
mod socket;

pub use client::{Client, PASSWORD, pool};
pub use database::Database;
pub use process::Process;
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
