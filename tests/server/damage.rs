//! One stored game that cannot be read stops nothing else.

use serde_json::{Value, json};
use tempfile::TempDir;
use zen2play::wire::Error;

use crate::support::{Client, Database, PASSWORD, Process, Site, Table};

on_both_databases!(
    an_unreadable_game_is_set_aside_while_the_others_end_on_time,
    a_list_needs_no_moves_and_an_export_leaves_out_only_the_damaged_game,
);

async fn an_unreadable_game_is_set_aside_while_the_others_end_on_time(database: Database) {
    let site = Site::start(&database).await;
    let mut tables = Vec::new();
    for number in 0..6 {
        let players = [site.player(&format!("a{number}")).await, site.player(&format!("b{number}")).await];
        tables.push(Table::arrange(players, "twelve", true).await);
        tables[number].begin().await;
    }
    let (sound, damaged) = tables.split_last().unwrap();
    let damages = ["moves = 'd6 d6'", "moves = 'd6 d6'", "moves = '?'", "variant = 'ten'", "minutes = 7"];
    for (table, damage) in damaged.iter().zip(damages) {
        database.execute(&format!("UPDATE games SET {damage} WHERE id = '{}'", table.id)).await;
    }
    assert_eq!(tables[0].players[0].play(tables[0].id, 2, "b4").await, Err(Error::NotFound));
    tables[3].players[0].run("delete-account", json!({ "password": PASSWORD })).await.unwrap();

    site.pass(122).await;
    assert_eq!(sound.players[1].ratings().await, [1000, 1006]);
    for table in damaged {
        let player = &table.players[1];
        assert!(player.is_missing(table.id).await);
        assert_eq!((player.profile().await.live_game, player.ratings().await), (None, vec![1000]));
    }
    assert_eq!(database.texts("SELECT fault FROM games WHERE fault IS NOT NULL").await.len(), damaged.len());
}

async fn a_list_needs_no_moves_and_an_export_leaves_out_only_the_damaged_game(database: Database) {
    let site = Site::start(&database).await;
    let player = site.player("one").await;
    let damaged = player.report(1, "d6 d2", "0-1 resigned").await.unwrap();
    player.report(2, "b4 f4", "0-1 resigned").await.unwrap();
    database.execute(&format!("UPDATE games SET moves = 'd6 d6' WHERE id = '{damaged}'")).await;

    assert_eq!(player.history().await.games.len(), 2);
    let export: Value = player.get("/api/v1/export").await.json().await.unwrap();
    assert_eq!(export["games"][1]["game"]["moves"], "d6 d6");
    let records = player.get("/api/v1/export-games").await.text().await.unwrap();
    assert_eq!(rules::record::read(&records).unwrap().len(), 1);
}

#[tokio::test]
async fn restore_and_the_log_name_the_game() {
    let database = Database::sqlite();
    let folder = TempDir::new().unwrap();
    let site = Site::start(&database).await;
    let id = site.table("nine").await.id.to_string();
    site.stop().await;
    database.execute("UPDATE games SET moves = 'd6 d6', running_since = -999000, deadline = 0").await;

    let backup = format!("{}/backup.db", folder.path().display());
    Process::run(&database, &["backup", &backup]).await.unwrap();
    let said = Process::run(&database, &["restore", &backup]).await.unwrap();
    assert!(said.contains(&format!("Game {id} does not replay")), "{said}");

    let server = Process::start(&database).await;
    assert!(Client::new(&server.url).is_healthy().await);
    let log = server.stop().await;
    assert!(log.lines().any(|line| line.contains("set aside") && line.contains(&id)), "{log}");
}
