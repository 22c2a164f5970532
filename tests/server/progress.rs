use serde_json::{Value, json};
use zen::Level;
use zen2play::wire::{Error, Facts, GameId, Person};

use crate::support::{Client, Database, PASSWORD, Site};

on_both_databases!(
    two_devices_merge_and_the_export_holds_it_all,
    progress_is_refused_for_another_account_or_past_its_limits,
    every_level_joins_the_history_under_its_own_name,
);

fn numbered(numbers: std::ops::Range<usize>) -> Value {
    numbers.map(|number| (format!("days/{number}"), json!(1))).collect()
}

async fn two_devices_merge_and_the_export_holds_it_all(database: Database) {
    let site = Site::start(&database).await;
    let phone = site.player("one").await;
    let desk = Client::new(&site.url);
    desk.sign_in("one", PASSWORD).await.unwrap();
    let first = phone.sync(json!({ "a/x": 5, "a/y": 5 }), 0).await.unwrap();
    let second = desk.sync(json!({ "a/x": 4, "a/y": 6, "b": 0 }), 0).await.unwrap();
    assert_eq!(json!(second.facts), json!({ "a/x": 5, "a/y": 6, "b": 0 }));
    let news = phone.sync(json!({}), first.revision).await.unwrap();
    assert_eq!(json!(news.facts), json!({ "a/y": 6, "b": 0 }));

    for batch in 0..11 {
        desk.sync(numbered(batch * 200..(batch + 1) * 200), i64::MAX).await.unwrap();
    }
    let page = phone.sync(json!({}), news.revision).await.unwrap();
    let rest = phone.sync(json!({}), page.revision).await.unwrap();
    assert_eq!([page, rest].map(|it| (it.facts.0.len(), it.has_more)), [(2000, true), (200, false)]);
    let export: Value = phone.get("/api/v1/export").await.json().await.unwrap();
    assert_eq!(export["progress"].as_object().unwrap().len(), 2203);

    phone.run("delete-account", json!({ "password": PASSWORD })).await.unwrap();
    assert_eq!(database.texts("SELECT name FROM progress").await, [""; 0]);
}

async fn progress_is_refused_for_another_account_or_past_its_limits(database: Database) {
    let site = Site::start(&database).await;
    let [one, other] = [site.player("one").await, site.player("other").await];
    let anothers = json!({ "account": other.id().await, "facts": {}, "since": 0 });
    assert_eq!(one.run("sync-progress", anothers).await, Err(Error::SignInNeeded));
    let long = "a".repeat(81);
    for facts in [
        json!({ "": 1 }),
        json!({ "a\u{0}": 1 }),
        json!({ long: 1 }),
        json!({ "a": -1 }),
        numbered(0..Facts::PER_CALL + 1),
    ] {
        assert_eq!(one.sync(facts, 0).await, Err(Error::Malformed));
    }
    let fill = format!(
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 40000)
        INSERT INTO progress SELECT {}, 'a/' || i, 1, i FROM n",
        one.id().await
    );
    database.execute(&fill).await;
    assert_eq!(one.sync(json!({ "b": 1 }), 0).await, Err(Error::ProgressFull));
    assert_eq!(other.sync(json!({ "b": 1 }), 0).await.unwrap().facts.0.len(), 1);
}

async fn every_level_joins_the_history_under_its_own_name(database: Database) {
    let site = Site::start(&database).await;
    let player = site.player("one").await;
    for (key, level) in Level::ALL.into_iter().enumerate() {
        let game = json!({ "variant": "nine", "moves": "d6 d2" });
        let report = json!({ "key": key, "game": game, "outcome": "0-1 resigned", "side": "first", "level": level, "ended_at": 0 });
        player.call::<GameId>("report-zen-game", json!({ "name": "one", "report": report })).await.unwrap();
        assert_eq!(player.history().await.games[0].opponent, Person::Zen(level));
    }
}
