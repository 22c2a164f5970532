//! A SQLite database as a file: under other names, cut short, and after a deletion.

use std::{fs, os::unix::fs::symlink, path::Path};

use futures_util::future::join_all;
use serde_json::json;
use tempfile::TempDir;

use crate::support::{Client, Database, PASSWORD, Process, Site};

fn names_in(folder: &TempDir) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names = Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[tokio::test]
async fn no_other_name_lets_a_second_server_or_a_restore_at_a_file_in_use() {
    let database = Database::sqlite();
    let folder = TempDir::new().unwrap();
    let _running = Process::start(&database).await;
    let named = |name: &str| format!("{}/{name}", folder.path().display());
    Process::run(&database, &["backup", &named("backup.db")]).await.unwrap();
    symlink(database.path(), named("soft.db")).unwrap();
    symlink(Path::new(database.path()).parent().unwrap(), named("folder")).unwrap();
    fs::hard_link(database.path(), named("hard.db")).unwrap();
    for name in ["soft.db", "folder/test.db", "hard.db"] {
        let alias = Database::at(format!("sqlite:{}", named(name)));
        let restoring = Process::run(&alias, &["restore", &named("backup.db")]).await.unwrap_err();
        for complaint in [Process::refusal(&alias).await, restoring] {
            assert!(complaint.contains("a running zen2play is using it"), "{name}: {complaint}");
        }
    }
}

#[tokio::test]
async fn a_file_cut_to_nothing_beside_its_log_is_refused_until_it_is_restored() {
    let database = Database::sqlite();
    let folder = TempDir::new().unwrap();
    let backup = format!("{}/backup.db", folder.path().display());
    let mut server = Process::start(&database).await;
    Client::signed_up(&server.url, "early").await;
    Process::run(&database, &["backup", &backup]).await.unwrap();
    Client::signed_up(&server.url, "late").await;
    server.child.kill().await.unwrap();
    fs::write(database.path(), "").unwrap();

    let log = fs::read(format!("{}-wal", database.path())).unwrap();
    assert!(Process::refusal(&database).await.contains("is empty or cut short"));
    assert!(Process::run(&database, &["close-account", "late"]).await.unwrap_err().contains("cut short"));
    let said = Process::run(&database, &["restore", &backup]).await.unwrap();
    assert_eq!(fs::read(format!("{}-wal", said.split_once("is now ").unwrap().1.trim())).unwrap(), log);
    assert_eq!(database.texts("SELECT name FROM players").await, ["early"]);
}

#[tokio::test]
async fn a_backups_name_is_taken_as_it_is_and_restore_names_its_destination() {
    let database = Database::sqlite();
    let folder = TempDir::new().unwrap();
    let named = |name: &str| format!("{}/{name}", folder.path().display());
    let site = Site::start(&database).await;
    let names = ["jan 4.db", "jan%204.db", "what?#.db"];
    for (number, name) in names.into_iter().enumerate() {
        site.player(&format!("player{number}")).await;
        Process::run(&database, &["backup", &named(name)]).await.unwrap();
    }
    for (number, name) in names.into_iter().enumerate() {
        let target = Database::sqlite();
        let said = Process::run(&target, &["restore", &named(name)]).await.unwrap();
        assert_eq!(said, format!("Restored to {}\n", target.path()));
        assert_eq!(target.texts("SELECT name FROM players").await.len(), number + 1);
    }
    let ambiguous = Database::at(format!("sqlite:{}", named("jan%204.db")));
    assert!(Process::refusal(&ambiguous).await.contains("write % as %25"));
}

#[tokio::test]
async fn a_backup_that_fails_leaves_nothing() {
    let database = Database::sqlite();
    let folder = TempDir::new().unwrap();
    let site = Site::start(&database).await;
    site.table("nine").await;
    site.stop().await;
    let root = database.texts("SELECT CAST(rootpage AS TEXT) FROM sqlite_schema WHERE name = 'games'").await;
    let mut bytes = fs::read(database.path()).unwrap();
    bytes[(root[0].parse::<usize>().unwrap() - 1) * 4096..][..4096].fill(0xff);
    fs::write(database.path(), bytes).unwrap();

    let backup = format!("{}/backup.db", folder.path().display());
    assert!(Process::run(&database, &["backup", &backup]).await.unwrap_err().contains("cannot write"));
    assert_eq!(names_in(&folder), [""; 0]);
}

#[tokio::test]
async fn nothing_of_a_deleted_or_closed_account_is_in_the_file_after_a_clean_stop() {
    let database = Database::sqlite();
    let site = Site::start(&database).await;
    let names = Vec::from_iter((0..40).map(|number| format!("Someone{number}x")));
    let players = join_all(names.iter().map(|name| site.player(name))).await;
    let hashes = database.texts("SELECT password_hash FROM players ORDER BY name").await;
    Process::run(&database, &["close-account", &names[0]]).await.unwrap();
    for player in &players[1..] {
        player.run("delete-account", json!({ "password": PASSWORD })).await.unwrap();
    }
    site.player("Staying").await;
    site.pass(1).await;
    site.stop().await;

    let file = String::from_utf8_lossy(&fs::read(database.path()).unwrap()).into_owned();
    assert!(file.contains("Staying") && !file.to_lowercase().contains("someone"));
    assert!(hashes.iter().all(|hash| !file.contains(hash)));
    assert!(!fs::exists(format!("{}-wal", database.path())).unwrap());
}
