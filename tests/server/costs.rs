//! What one client can make the server spend is bounded.

use futures_util::future::join_all;
use rules::{Outcome, Reason, record};
use serde_json::json;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpSocket,
};
use zen2play::{
    server::time::Time,
    wire::{Action, Error},
};

use crate::support::{Client, Database, PASSWORD, Site, Socket, endless_game, skip};

on_both_databases!(
    a_game_ends_as_a_draw_at_5000_turns,
    an_accounts_games_against_zen_have_a_limit_in_bytes,
    a_long_history_is_erased_bit_by_bit,
    a_player_starts_500_games_a_day_at_most,
);

async fn a_game_ends_as_a_draw_at_5000_turns(database: Database) {
    let site = Site::start(&database).await;
    let table = site.table("twelve").await;
    let moves = endless_game(5000);
    database.execute(&format!("UPDATE games SET moves = '{}'", moves[..4998].join(" "))).await;
    assert_eq!(table.play(&moves[4998..4999]).await.outcome, None);
    let limit = Some(Outcome::Draw(Reason::MoveLimit));
    assert_eq!(table.play(&moves[4999..]).await.outcome, limit);

    let exported = table.players[0].get("/api/v1/export-games").await.text().await.unwrap();
    let replay = record::read(&exported).unwrap()[0].replay(None).unwrap();
    assert_eq!((replay.game.ply(), replay.outcome), (5000, limit));
}

/// Reports the longest games until the history is full, and returns how many it took.
async fn fill_history(player: &Client) -> u64 {
    let longest = endless_game(5000).join(" ");
    let mut key = 0;
    loop {
        match player.report(key, &longest, "0-1 resigned").await {
            Ok(_) => key += 1,
            Err(error) => {
                assert_eq!(error, Error::HistoryFull);
                return key;
            }
        }
    }
}

async fn an_accounts_games_against_zen_have_a_limit_in_bytes(database: Database) {
    let site = Site::start(&database).await;
    let player = site.player("one").await;
    let too_long = endless_game(5001).join(" ");
    assert_eq!(player.report(0, &too_long, "0-1 resigned").await, Err(Error::GameTooLong));
    assert_eq!(Client::new(&site.url).report(0, "d6 d6", "0-1 resigned").await, Err(Error::SignInNeeded));

    assert_eq!(fill_history(&player).await, 165);
    player.report(0, &endless_game(5000).join(" "), "0-1 resigned").await.expect("a repeat needs no room");
    assert_eq!(player.history().await.games.len(), 20);
}

async fn a_long_history_is_erased_bit_by_bit(database: Database) {
    let site = Site::start(&database).await;
    let player = site.player("one").await;
    join_all((0..300).map(|key| player.report(key, "d6 d2", "0-1 resigned"))).await;
    player.run("delete-account", json!({ "password": PASSWORD })).await.unwrap();
    assert_eq!(database.texts("SELECT id FROM games").await.len(), 300 - 256);
    site.pass(1).await;
    assert!(database.texts("SELECT id FROM games UNION SELECT game FROM results").await.is_empty());
}

async fn a_player_starts_500_games_a_day_at_most(database: Database) {
    let site = Site::start(&database).await;
    let player = site.player("one").await;
    join_all((0..500).map(|key| player.report(key, "d6 d2", "0-1 resigned"))).await;
    assert_eq!(player.seek("nine").await.err(), Some(Error::TooManyRequests));
    site.time.advance(std::time::Duration::from_hours(24));
    player.seek("nine").await.unwrap();
}

#[tokio::test]
async fn a_download_that_is_not_read_is_cut_off() {
    let database = Database::sqlite();
    let site = Site::start(&database).await;
    let player = site.player("one").await;
    fill_history(&player).await;
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(4096).unwrap();
    let mut stream = socket.connect(site.url.trim_start_matches("http://").parse().unwrap()).await.unwrap();
    let request = format!(
        "GET /api/v1/export-games HTTP/1.1\r\nHost: a\r\nCookie: {}\r\n\r\n",
        player.cookie.lock().unwrap()
    );
    stream.write_all(request.repeat(3).as_bytes()).await.unwrap();

    // Three more exports take at least as long as it takes the first three to fill the buffers.
    for _ in 0..3 {
        assert!(player.get("/api/v1/export-games").await.text().await.unwrap().len() > 5_000_000);
    }
    skip(31).await;
    let mut received = Vec::new();
    _ = stream.read_to_end(&mut received).await;
    assert!(received.len() < 15_000_000, "{} bytes came", received.len());
}

#[tokio::test]
async fn a_player_has_twenty_sockets_at_most() {
    let database = Database::sqlite();
    let site = Site::start(&database).await;
    let player = site.player("one").await;
    let _open = join_all((0..20).map(|_| player.watch(None))).await;
    let cookie = player.cookie.lock().unwrap().clone();
    assert!(Socket::open(&site.url, None, &[("cookie", &cookie)]).await.is_err());
}

#[tokio::test]
async fn a_neighbour_who_uses_up_the_addresss_requests_stops_nobodys_moves() {
    let database = Database::sqlite();
    let site = Site::start_with(&database, Time::manual(), &["--requests-per-minute=20"]).await;
    let table = site.table("nine").await;
    let neighbour = Client::new(&site.url);
    while neighbour.run("account", json!({})).await.is_ok() {}
    assert_eq!(table.players[0].play(table.id, 0, "d6").await.unwrap().game.moves, "d6");
    assert_eq!(neighbour.play(table.id, 1, "d2").await, Err(Error::TooManyRequests));
}

#[tokio::test]
async fn an_action_that_changes_nothing_stores_and_pushes_nothing() {
    let database = Database::sqlite();
    let site = Site::start(&database).await;
    let table = site.table("nine").await;
    let first = &table.players[0];
    let begun = table.begin().await;
    assert_eq!(first.act(table.id, Action::Decline).await, Ok(begun));
    let offered = first.act(table.id, Action::OfferDraw).await;
    assert_eq!(first.act(table.id, Action::OfferDraw).await, offered);
}
