use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};
use zen::Level;
use zen2play::wire::{Action, Error, GameKind, HistoryPage, Leader, Person};

use crate::support::{Client, Database, Site, Table, sample_game};

on_both_databases!(
    a_game_against_zen_is_checked_by_replay_and_stored_once,
    the_history_is_paged_and_exported_whole,
    the_leaderboard_ranks_one_variants_ratings,
    results_keep_their_order_when_the_time_is_set_back,
);

async fn a_game_against_zen_is_checked_by_replay_and_stored_once(database: Database) {
    let site = Site::start(&database).await;
    let player = site.player("one").await;
    let won = sample_game("twelve", "1-0 two-left").join(" ");
    for (moves, outcome) in
        [("d6 d6", "0-1 resigned"), ("d6", "1-0 two-left"), ("d6", "1-0 resigned"), (&won, "0-1 time")]
    {
        assert_eq!(player.report(1, moves, outcome).await, Err(Error::Malformed), "{moves} {outcome}");
    }
    let mut somebody_else = player.clone();
    somebody_else.name = "other".to_owned();
    assert_eq!(somebody_else.report(1, &won, "1-0 two-left").await, Err(Error::SignInNeeded));

    let id = player.report(1, &won, "1-0 two-left").await.unwrap();
    assert_eq!(player.report(1, &won, "1-0 two-left").await, Ok(id));
    let view = player.view(id).await;
    let standing = player.profile().await.standings.remove(0);
    assert_eq!(
        (view.game.moves, &view.seats.0[1].person, view.rated),
        (won, &Person::Zen(Level::Keen), false)
    );
    assert_eq!((standing.kind, standing.wins, standing.rating), (GameKind::Zen, 1, None));
    assert_eq!(player.act(id, Action::OfferRematch).await, Err(Error::NotOffered));
}

async fn the_history_is_paged_and_exported_whole(database: Database) {
    let site = Site::start(&database).await;
    let player = site.player("one").await;
    let mut played = Vec::new();
    for key in 0..45 {
        site.pass(u64::from(key % 7 == 0)).await;
        played.push(player.report(key, "d6 d2", "0-1 resigned").await.unwrap().to_string());
    }
    let mut pages = Vec::new();
    let mut before = None;
    while pages.is_empty() || before.is_some() {
        let page: HistoryPage =
            Client::new(&site.url).call("history", json!({ "name": "ONE", "before": before })).await.unwrap();
        before = page.older;
        pages.push(page.games);
    }
    assert_eq!(pages.iter().map(Vec::len).collect::<Vec<_>>(), [20, 20, 5]);
    assert!(pages.concat().is_sorted_by(|newer, older| newer.place.ended_at >= older.place.ended_at));
    let mut listed: Vec<String> = pages.concat().iter().map(|entry| entry.place.game.to_string()).collect();

    let export: Value =
        player.request(Method::GET, "/api/v1/export").send().await.unwrap().json().await.unwrap();
    assert_eq!(
        export["games"]
            .as_array()
            .unwrap()
            .iter()
            .map(|game| game["id"].as_str().unwrap())
            .collect::<Vec<_>>(),
        listed
    );
    assert_eq!((&export["version"], &export["games"][0]["game"]["moves"]), (&json!(1), &json!("d6 d2")));
    let text =
        player.request(Method::GET, "/api/v1/export-games").send().await.unwrap().text().await.unwrap();
    let records = rules::record::read(&text).unwrap();
    assert_eq!(
        (records.len(), records[44].tag("White"), records[44].tag("Black")),
        (45, Some("one"), Some("Zen, keen (computer)"))
    );
    assert_eq!(records[0].replay(None).unwrap().outcome, "0-1 resigned".parse().ok());
    listed.sort();
    played.sort();
    assert_eq!(listed, played);
}

async fn the_leaderboard_ranks_one_variants_ratings(database: Database) {
    let site = Site::start(&database).await;
    let table = site.table("nine").await;
    let [loser, winner] = &table.players;
    table.begin().await;
    loser.act(table.id, Action::Resign).await.unwrap();
    let leaders = async |variant| -> Vec<_> {
        let leaders: Vec<Leader> = loser.call("leaderboard", json!({ "variant": variant })).await.unwrap();
        leaders
            .into_iter()
            .map(|Leader { name, standing }| (name, standing.rating, standing.wins, standing.losses))
            .collect()
    };
    assert_eq!(
        leaders("nine").await,
        [(winner.name.clone(), Some(1006), 1, 0), (loser.name.clone(), Some(997), 0, 1)]
    );
    assert_eq!(leaders("twelve").await, []);
}

async fn results_keep_their_order_when_the_time_is_set_back(database: Database) {
    let site = Site::start(&database).await;
    let players = [site.player("one").await, site.player("other").await];
    let mut played = Vec::new();
    for _ in 0..3 {
        let table = Table::arrange(players.clone(), "twelve", true).await;
        table.begin().await;
        players[1].act(table.id, Action::Resign).await.unwrap();
        played.insert(0, table.id);
        site.time.set(site.time.now() - Duration::from_hours(1));
    }
    assert_eq!(players[0].ratings().await, [1000, 1006, 1012, 1018]);
    assert_eq!(Vec::from_iter(players[0].history().await.games.iter().map(|entry| entry.place.game)), played);
}
