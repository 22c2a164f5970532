//! Two servers on one PostgreSQL.

use std::time::Duration;

use serde_json::json;
use zen2play::{server::time::Time, wire::Push};

use crate::support::{Database, Site, Table};

async fn two_nodes(database: &Database) -> [Site; 2] {
    let time = Time::manual();
    tokio::join!(Site::start_with(database, time.clone(), &[]), Site::start_with(database, time, &[])).into()
}

async fn pass([one, other]: &[Site; 2], seconds: u64) {
    for _ in 0..seconds / 2 {
        one.time.advance(Duration::from_secs(2));
        tokio::try_join!(one.node.sweep(), other.node.sweep()).unwrap();
    }
}

#[tokio::test]
#[ignore = "needs the PostgreSQL that scripts/test starts"]
async fn players_on_different_nodes_are_paired_and_a_time_out_counts_once() {
    let database = Database::postgres().await;
    let sites = two_nodes(&database).await;
    let players = [sites[0].player("one").await, sites[1].player("other").await];
    let mut waiting = players[0].seek("twelve").await.unwrap();
    let _arriving = players[1].seek("twelve").await.unwrap();
    let table = Table::at(waiting.live_game().await, players).await;
    let mut sockets =
        [table.players[0].watch(Some(table.id)).await, table.players[1].watch(Some(table.id)).await];
    for (ply, turn) in ["d6", "d2", "b4", "f4"].into_iter().enumerate() {
        table.play(&[turn]).await;
        sockets[(ply + 1) % 2].game(|view| view.game.ply() > ply).await;
    }

    pass(&sites, 124).await;
    for socket in &mut sockets {
        assert_eq!(socket.game(|view| view.outcome.is_some()).await.outcome, "0-1 time".parse().ok());
    }
    assert_eq!(
        [table.players[0].ratings().await, table.players[1].ratings().await],
        [[1000, 997], [1000, 1006]]
    );
}

#[tokio::test]
#[ignore = "needs the PostgreSQL that scripts/test starts"]
async fn a_node_that_missed_notices_brings_its_pages_up_to_date() {
    let database = Database::postgres().await;
    let [one, other] = two_nodes(&database).await;
    let table = one.table("nine").await;
    let mut elsewhere = table.players[1].at(&other.url).watch(Some(table.id)).await;
    elsewhere.game(|view| view.seats.0[1].connected).await;
    const CUT: &str = "SELECT pg_terminate_backend(pid) FROM pg_locks
        WHERE locktype = 'advisory' AND database = (SELECT oid FROM pg_database WHERE datname = current_database())";
    // No notice is sent for this change, as if it had been lost.
    database.execute(&format!("UPDATE games SET moves = 'd6', revision = revision + 1; COMMIT; {CUT}")).await;
    elsewhere.game(|view| view.game.ply() == 1).await;

    table.players[1].run("sign-out", json!({})).await.unwrap();
    elsewhere.until(|push| (push == Push::SignedOut).then_some(())).await;
}

#[tokio::test]
#[ignore = "needs the PostgreSQL that scripts/test starts"]
async fn a_silent_nodes_players_leave_the_queue_while_the_clocks_run_on() {
    let database = Database::postgres().await;
    let [alive, silent] = two_nodes(&database).await;
    let table = alive.table("nine").await;
    let mut stranded = silent.player("stranded").await.seek("twelve").await.unwrap();
    alive.pass(10).await;
    alive.player("later").await.seek("twelve").await.unwrap().you(|you| you.seeking.is_some()).await;
    assert_eq!(table.view().await.clock.unwrap().spent(alive.time.now()), Duration::from_secs(10));

    silent.node.sweep().await.unwrap();
    stranded.closes().await;
}

#[tokio::test]
#[ignore = "needs the PostgreSQL that scripts/test starts"]
async fn nobody_loses_on_time_while_their_node_hangs() {
    let database = Database::postgres().await;
    let sites = two_nodes(&database).await;
    let table = sites[0].table("nine").await;
    table.begin().await;
    let mut stranded = table.players[0].at(&sites[1].url).watch(Some(table.id)).await;
    stranded.you(|_| true).await;
    pass(&sites, 118).await;
    sites[0].pass(10).await;
    let moved = table.play(&["b4"]).await;
    assert_eq!((moved.outcome, moved.clock.unwrap().banked_ms.0[0]), (None, 482_000));
}
