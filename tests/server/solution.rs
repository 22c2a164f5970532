//! The solver is stopped once it has the endings of Nine, which is all that these tests ask about.

use std::{fs, path::Path, process::Stdio};

use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader};
use zen2play::wire::Error;

use crate::support::{Client, Database, Process};

const ENDING: &str = "WW.W..../...B...B/......B. b 0,0";

async fn solve_endings(folder: &Path) {
    let mut solver = Process::command(&["solve", "nine", "--solution", folder.to_str().unwrap()]);
    let mut solver = solver.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut progress = BufReader::new(solver.stderr.take().unwrap()).lines();
    while !progress.next_line().await.unwrap().unwrap().contains("4 pieces") {}
    solver.kill().await.unwrap();
}

async fn ask(client: &Client, start: Option<&str>, moves: &str, from: usize) -> Result<Value, Error> {
    client
        .call(
            "solved",
            json!({ "game": { "variant": "nine", "start": start, "moves": moves }, "from": from }),
        )
        .await
}

#[tokio::test]
async fn values_come_once_the_files_are_there_within_a_limit_and_never_from_damaged_ones() {
    let folder = tempfile::tempdir().unwrap();
    let database = Database::sqlite();
    let options = ["--solution", folder.path().to_str().unwrap(), "--positions-per-minute", "60"];
    let server = Process::start_with(&database, &options).await;
    let client = Client::new(&server.url);
    solve_endings(folder.path()).await;
    assert_eq!(ask(&client, Some(ENDING), "", 0).await, Ok(Value::Null));

    fs::write(folder.path().join("nine/hands-18-pieces-0-moving.table"), "").unwrap();
    let answer = ask(&client, Some(ENDING), "f4-a1", 0).await.unwrap();
    assert!(answer["positions"][0]["loss"].as_str().unwrap().contains("f4-a1"), "{answer}");
    assert!(answer["positions"][1]["win"].as_str().unwrap().contains("g4-g7xa1"), "{answer}");
    assert_eq!(ask(&client, None, "", 0).await, Err(Error::Unavailable));

    assert_eq!(ask(&client, None, "d6 d6", 0).await, Err(Error::Malformed));
    assert_eq!(ask(&client, None, "d6", 2).await, Err(Error::Malformed));
    assert_eq!(ask(&client, None, &"d6 ".repeat(128), 0).await, Err(Error::Malformed));
    assert_eq!(ask(&client, None, &"d6 ".repeat(50), 0).await, Err(Error::TooManyRequests));
}
