//! Wrong passwords are limited by account, and do not lock its owner out.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use zen2play::{server::time::Time, wire::Error};

use crate::support::{Client, Database, PASSWORD, Process, Site};

on_both_databases!(guesses_from_many_addresses_slow_to_a_trickle_while_the_owner_gets_in);

const BEHIND_A_PROXY: [&str; 1] = ["--trusted-proxy=127.0.0.1"];

/// One guess from each of so many addresses. Returns how many were checked.
async fn guess(urls: &[&str], addresses: usize) -> usize {
    let from = async |address: usize| {
        let mut stranger = Client::new(urls[address % urls.len()]);
        stranger.forwarded_for = Some(format!("192.0.2.{address}"));
        stranger.sign_in("owner", "a guess").await.unwrap_err()
    };
    let answers = join_all((0..addresses).map(from)).await;
    assert!(answers.iter().all(|answer| [Error::WrongPassword, Error::TooManyRequests].contains(answer)));
    answers.into_iter().filter(|&answer| answer == Error::WrongPassword).count()
}

async fn guesses_from_many_addresses_slow_to_a_trickle_while_the_owner_gets_in(database: Database) {
    let time = Time::manual();
    let mut sites = vec![Site::start_with(&database, time.clone(), &BEHIND_A_PROXY).await];
    if !database.is_sqlite() {
        sites.push(Site::start_with(&database, time.clone(), &BEHIND_A_PROXY).await);
    }
    let urls = Vec::from_iter(sites.iter().map(|site| site.url.as_str()));
    let owner = Client::new(urls[0]);
    let code = owner.sign_up("owner").await.unwrap().recovery_code;
    owner.run("sign-out", json!({})).await.unwrap();

    assert_eq!(guess(&urls, 120).await, 50);
    time.advance(Duration::from_mins(30));
    assert_eq!(guess(&urls, 10).await, 2);

    let new_device = Client::new(urls[0]);
    assert_eq!(new_device.sign_in("owner", PASSWORD).await, Err(Error::TooManyRequests));
    owner.sign_in("owner", PASSWORD).await.unwrap();
    new_device.run("recover", json!({ "name": "owner", "code": code, "password": PASSWORD })).await.unwrap();
}

#[tokio::test]
async fn a_classmate_locks_nobody_out_and_another_accounts_device_is_a_stranger() {
    let database = Database::sqlite();
    let site = Site::start(&database).await;
    let owner = site.player("owner").await;
    let classmate = site.player("classmate").await;
    owner.run("sign-out", json!({})).await.unwrap();
    while classmate.sign_in("owner", "a guess").await == Err(Error::WrongPassword) {}
    assert_eq!(classmate.sign_in("owner", PASSWORD).await, Err(Error::TooManyRequests));
    owner.sign_in("owner", PASSWORD).await.unwrap();
}

#[tokio::test]
async fn an_attack_on_an_account_is_logged_without_its_guesses() {
    let database = Database::sqlite();
    let server = Process::start_with(&database, &BEHIND_A_PROXY).await;
    Client::signed_up(&server.url, "owner").await;
    guess(&[&server.url], 60).await;
    let log = server.stop().await;
    let warnings = Vec::from_iter(log.lines().filter(|line| line.contains("too many wrong guesses")));
    assert!(warnings.len() == 1 && warnings[0].contains("\"owner\"") && !log.contains("a guess"), "{log}");
}
