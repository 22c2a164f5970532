use std::time::Duration;

use futures_util::future::join_all;
use tokio::sync::watch;

use crate::support::{Client, Database, Process, Table, sample_game};

on_both_databases!(every_acknowledged_move_outlives_a_kill);

/// Plays until the server is gone or the game is over. Returns how many moves were acknowledged.
async fn play_on(
    table: &Table,
    url: &str,
    moves: &[&str],
    acknowledged: usize,
    progress: &watch::Sender<usize>,
) -> usize {
    for (ply, turn) in moves.iter().enumerate().skip(acknowledged) {
        if table.players[ply % 2].at(url).play(table.id, ply, turn).await.is_err() {
            return ply;
        }
        progress.send_modify(|played| *played += 1);
    }
    moves.len()
}

async fn every_acknowledged_move_outlives_a_kill(database: Database) {
    let moves = sample_game("twelve", "1-0 two-left");
    let mut server = Process::start(&database).await;
    let mut tables = Vec::new();
    for number in 0..4 {
        let players = [
            Client::signed_up(&server.url, &format!("a{number}")).await,
            Client::signed_up(&server.url, &format!("b{number}")).await,
        ];
        tables.push(Table::arrange(players, "twelve", true).await);
    }

    let (mut acknowledged, mut kills) = (vec![0; tables.len()], 0);
    while acknowledged.iter().any(|&count| count < moves.len()) {
        let (progress, mut played) = watch::channel(0);
        let playing = join_all(
            tables
                .iter()
                .zip(&acknowledged)
                .map(|(table, &done)| play_on(table, &server.url, &moves, done, &progress)),
        );
        let killing = async {
            _ = tokio::time::timeout(Duration::from_secs(1), played.wait_for(|&played| played > 8 + kills))
                .await;
            server.child.kill().await.unwrap();
        };
        (acknowledged, ()) = tokio::join!(playing, killing);
        kills += 1;
        assert!(kills < 100, "the games make no progress");

        server = Process::start(&database).await;
        for (table, &count) in tables.iter().zip(&acknowledged) {
            let stored = table.players[0].at(&server.url).view(table.id).await.game;
            assert!((count..=count + 1).contains(&stored.ply()));
            assert_eq!(stored.moves, moves[..stored.ply()].join(" "));
        }
    }
    assert!(kills > 3);
    for [winner, loser] in
        tables.iter().map(|table| table.players.each_ref().map(|player| player.at(&server.url)))
    {
        assert_eq!([winner.ratings().await, loser.ratings().await], [[1000, 1006], [1000, 997]]);
    }
}
