//! A database that the released version wrote opens whole.

use std::{fs, path::Path, time::Duration};

use rules::clock::Timestamp;
use serde_json::{Value, json};
use zen2play::{
    server::time::Time,
    wire::{Error, GameId},
};

use crate::support::{Client, Database, PASSWORD, Site};

on_both_databases!(schema_1_opens_whole);

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/fbc338e").join(name)).unwrap()
}

/// Fields may have been added since, but none changed.
fn assert_holds(now: &Value, then: &Value, path: &str) {
    match (now, then) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().for_each(|(key, then)| assert_holds(&now[key], then, &format!("{path}.{key}")));
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_holds(now, then, path));
        }
        _ => assert_eq!(now, then, "{path}"),
    }
}

async fn schema_1_opens_whole(database: Database) {
    if database.is_sqlite() {
        fs::create_dir_all(Path::new(database.path()).parent().unwrap()).unwrap();
        fs::write(database.path(), fixture("zen2play.db")).unwrap();
    } else {
        database.execute(&String::from_utf8(fixture("postgres.sql")).unwrap()).await;
    }
    let then: Value = serde_json::from_slice(&fixture("answers.json")).unwrap();
    let time = Time::manual();
    time.set(Timestamp(then["written_at"].as_i64().unwrap()) + Duration::from_hours(3));
    let site = Site::start_with(&database, time, &[]).await;
    let zoe = Client::new(&site.url);
    *zoe.cookie.lock().unwrap() = then["cookie"].as_str().unwrap().to_owned();

    for call in ["profile", "history"] {
        assert_holds(&zoe.call(call, json!({ "name": "Zoë" })).await.unwrap(), &then[call], call);
    }
    assert_eq!(zoe.get("/api/v1/export-games").await.bytes().await.unwrap(), fixture("export.pgn"));
    let mut export: Value = serde_json::from_slice(&fixture("export.json")).unwrap();
    for game in export["games"].as_array_mut().unwrap() {
        // These follow the server's restarts.
        game.as_object_mut().unwrap().remove("revision");
        if game["outcome"].is_null() {
            game["clock"] = json!({ "banked_ms": game["clock"]["banked_ms"] });
        }
    }
    assert_holds(&zoe.get("/api/v1/export").await.json().await.unwrap(), &export, "export");

    let id = |key: &str| then[key].as_str().unwrap().parse::<GameId>().unwrap();
    let played = zoe.play(id("live_game"), 5, "g1xb4").await.unwrap();
    assert!(played.outcome.is_none() && played.clock.unwrap().banked_ms.0[1] > 890_000);
    assert!(!zoe.is_missing(id("invitation")).await);

    let visitor = Client::new(&site.url);
    visitor.sign_in("李小龙", "password").await.expect("a common password that was set still works");
    assert_eq!(Client::new(&site.url).sign_up("rudeness").await, Err(Error::NameTaken));
    let recovery = json!({ "name": "Zoë", "code": then["recovery_code"], "password": PASSWORD });
    Client::new(&site.url).run("recover", recovery).await.unwrap();

    site.stop().await;
    if database.is_sqlite() {
        let file = String::from_utf8_lossy(&fs::read(database.path()).unwrap()).to_lowercase();
        assert!(!file.contains("departed") && !file.contains("rudeness"));
    }
}
