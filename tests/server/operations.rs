//! The program, as an operator uses it.

use std::net::TcpListener;

use reqwest::Method;
use serde_json::json;
use tempfile::TempDir;
use zen2play::wire::{Action, Error, Person};

use crate::support::{Client, Database, PASSWORD, Process, Site, Table, eventually};

on_both_databases!(
    a_closed_account_is_gone_and_its_name_barred,
    an_operators_recovery_code_replaces_the_players,
    a_database_from_a_newer_release_is_left_alone
);

async fn a_closed_account_is_gone_and_its_name_barred(database: Database) {
    let site = Site::start(&database).await;
    let table = site.table("nine").await;
    let [abusive, opponent] = &table.players;
    table.begin().await;
    let mut own = abusive.watch(Some(table.id)).await;
    let mut theirs = opponent.watch(Some(table.id)).await;
    assert!(
        Process::run(&database, &["close-account", "nobody"])
            .await
            .unwrap_err()
            .contains("there is no account")
    );
    Process::run(&database, &["close-account", &abusive.name.to_uppercase()]).await.unwrap();
    site.pass(1).await;
    own.closes().await;
    assert_eq!(
        theirs.game(|view| view.seats.0[0].person == Person::Deleted).await.outcome,
        "0-1 resigned".parse().ok()
    );
    assert_eq!(abusive.sign_in(&abusive.name, PASSWORD).await, Err(Error::WrongPassword));
    assert_eq!(abusive.sign_up(&abusive.name).await, Err(Error::NameTaken));
}

async fn an_operators_recovery_code_replaces_the_players(database: Database) {
    let site = Site::start(&database).await;
    let player = Client::new(&site.url);
    let lost = player.sign_up("Zoë").await.unwrap().recovery_code;
    let said = Process::run(&database, &["recovery-code", "zoë"]).await.unwrap();
    let recover =
        |code| player.run("recover", json!({ "name": "Zoë", "code": code, "password": "a new one" }));
    assert_eq!(recover(lost.as_str()).await, Err(Error::WrongRecoveryCode));
    recover(said.rsplit(' ').next().unwrap()).await.unwrap();
}

async fn a_database_from_a_newer_release_is_left_alone(database: Database) {
    Process::start(&database).await.child.kill().await.unwrap();
    database
        .execute("UPDATE _sqlx_migrations SET version = version + 9000; UPDATE heartbeat SET beat_at = 7")
        .await;
    for command in [&["serve", "--listen", "127.0.0.1:0"][..], &["close-account", "one"]] {
        assert!(Process::run(&database, command).await.unwrap_err().contains("from a newer release"));
    }
    assert_eq!(database.texts("SELECT CAST(beat_at AS TEXT) FROM heartbeat").await, ["7"]);
}

#[tokio::test]
async fn a_busy_port_a_busy_file_and_an_unreachable_database_get_a_plain_message() {
    let database = Database::sqlite();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let complaint = Process::run(&database, &["serve", "--listen", &address]).await.unwrap_err();
    assert!(
        complaint.starts_with(&format!("zen2play: cannot listen on {address}: "))
            && complaint.lines().count() == 1
    );
    assert!(!std::fs::exists(database.url.trim_start_matches("sqlite:")).unwrap());

    let _running = Process::start(&database).await;
    assert!(
        Process::run(&database, &["serve", "--listen", "127.0.0.1:0"])
            .await
            .unwrap_err()
            .contains("a running zen2play is using it")
    );

    drop(taken);
    let mut unreachable = Database::sqlite();
    unreachable.url = format!("postgres://someone:hunter2@{address}/games");
    let complaint = Process::run(&unreachable, &["serve", "--listen", "127.0.0.1:0"]).await.unwrap_err();
    assert!(complaint.contains("cannot reach the database") && !complaint.contains("hunter2"));
}

#[tokio::test]
async fn a_missing_file_and_an_origin_without_a_scheme_are_named() {
    let missing = Database::sqlite();
    let path = missing.url.trim_start_matches("sqlite:");
    for command in [["backup", "copy.db"], ["close-account", "one"], ["restore", path]] {
        assert!(
            Process::run(&missing, &command).await.unwrap_err().contains(&format!("there is no file {path}"))
        );
    }
    for origin in ["mill.example.org", "https://", "https://example.org/mill"] {
        let complaint = Process::run(&missing, &["serve", "--origin", origin]).await.unwrap_err();
        assert!(complaint.contains("such as https://mill.example.org"), "{complaint}");
    }
    assert!(!std::fs::exists(path).unwrap());
}

#[tokio::test]
async fn sigterm_stops_it_cleanly_and_metrics_need_their_own_address() {
    let database = Database::sqlite();
    let metrics = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let mut server = Process::start_with(&database, &["--metrics-listen", &metrics.to_string()]).await;
    let player = Client::signed_up(&server.url, "one").await;
    let mut socket = player.seek("nine").await.unwrap();
    assert_eq!(player.request(Method::GET, "/metrics").send().await.unwrap().status(), 404);
    let text = player
        .at(&format!("http://{metrics}"))
        .request(Method::GET, "/metrics")
        .send()
        .await
        .unwrap()
        .text()
        .await
        .unwrap();
    assert!(
        text.contains("zen2play_sockets 1\n")
            && text.contains("zen2play_failed_commits_total 0\n")
            && text.contains("zen2play_call_seconds_count{call=\"/api/v1/sign-up\",status=\"200\"} 1\n"),
        "{text}"
    );

    server.signal("TERM");
    socket.closes().await;
    assert!(server.child.wait().await.unwrap().success());
    let folder = TempDir::new().unwrap();
    let mut copy = Database::sqlite();
    copy.url = format!("sqlite:{}/copy.db", folder.path().display());
    std::fs::copy(database.url.trim_start_matches("sqlite:"), copy.url.trim_start_matches("sqlite:"))
        .unwrap();
    assert_eq!(copy.texts("SELECT name FROM players").await, ["one"], "the file alone holds everything");
    assert!(copy.texts("SELECT CAST(id AS TEXT) FROM nodes").await.is_empty());
}

/// A finished rated game, and a live one after two moves.
async fn some_play(url: &str) -> Table {
    let finished = Table::arrange(
        [Client::signed_up(url, "Zoë").await, Client::signed_up(url, "李小龙").await],
        "twelve",
        true,
    )
    .await;
    finished.begin().await;
    finished.players[0].act(finished.id, Action::Resign).await.unwrap();
    let live = Table::arrange(finished.players, "nine", false).await;
    live.play(&["d6", "d2"]).await;
    live
}

async fn goes_on_at(table: Table, url: &str) {
    let table = Table { players: table.players.map(|player| player.at(url)), ..table };
    assert_eq!(table.play(&["b4"]).await.game.moves, "d6 d2 b4");
    assert_eq!(table.players[0].ratings().await[1] + table.players[1].ratings().await[1], 1006 + 997);
    Client::new(url).sign_in("zoë", PASSWORD).await.unwrap();
}

#[tokio::test]
async fn a_backup_of_a_running_server_restores_whole() {
    let database = Database::sqlite();
    let folder = TempDir::new().unwrap();
    let backup = format!("{}/it's saved.db", folder.path().display());
    let junk = format!("{}/junk", folder.path().display());
    let mut server = Process::start(&database).await;
    let table = some_play(&server.url).await;
    Process::run(&database, &["backup", &backup]).await.unwrap();
    assert!(Process::run(&database, &["backup", &backup]).await.unwrap_err().contains("exists already"));
    table.play(&["a7"]).await;
    assert!(
        Process::run(&database, &["restore", &backup])
            .await
            .unwrap_err()
            .contains("a running zen2play is using it")
    );

    server.child.kill().await.unwrap();
    std::fs::write(&junk, "not a database").unwrap();
    assert!(Process::run(&database, &["restore", &junk]).await.unwrap_err().contains("cannot be restored"));
    let said = Process::run(&database, &["restore", &backup]).await.unwrap();
    let mut replaced = Database::sqlite();
    replaced.url = format!("sqlite:{}", said.split_once("is now ").unwrap().1.trim());
    assert_eq!(replaced.texts("SELECT moves FROM games WHERE outcome IS NULL").await, ["d6 d2 a7"]);
    let restored = Process::start(&database).await;
    goes_on_at(table, &restored.url).await;
}

#[tokio::test]
#[ignore = "needs the PostgreSQL that scripts/test starts"]
async fn sqlite_moves_whole_to_postgres() {
    let source = Database::sqlite();
    let target = Database::postgres().await;
    let mut server = Process::start(&source).await;
    let table = some_play(&server.url).await;
    // Every table gets a row, so that the counts below cannot agree by being zero.
    table.players[0].invite("nine", false).await;
    table.players[0].sync(json!({ "days/1": 1 }), 0).await.unwrap();
    Client::new(&server.url).sign_in("Zoë", "a guess").await.unwrap_err();
    let closed = Client::signed_up(&server.url, "closed").await;
    Process::run(&source, &["close-account", "closed"]).await.unwrap();
    eventually(async || !closed.is_signed_in().await).await;
    server.child.kill().await.unwrap();
    Process::run(&source, &["move", "--to", &target.url]).await.unwrap();
    assert!(
        Process::run(&source, &["move", "--to", &target.url]).await.unwrap_err().contains("must be empty")
    );

    const LASTING: &str = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('nodes', 'connections', 'seeks')";
    for name in source.texts(LASTING).await {
        let count = format!("SELECT CAST(COUNT(*) AS TEXT) FROM {name}");
        assert_ne!(source.texts(&count).await, ["0"], "{name}");
        assert_eq!(source.texts(&count).await, target.texts(&count).await, "{name}");
    }
    let moved = Process::start(&target).await;
    goes_on_at(table, &moved.url).await;
}
