//! The server's own slowness is never charged to a clock, and `/healthz` tells of it.

use std::time::Duration;

use rules::Side;
use zen2play::wire::{Error, GameView};

use crate::support::{Client, Database, Process, Site, Table, eventually};

on_both_databases!(
    a_move_that_waits_is_charged_only_until_it_arrived,
    a_refused_move_stops_the_clock_and_the_health_check,
    a_stuck_sweep_fails_the_health_check,
);

fn millis_left(site: &Site, view: &GameView) -> [u128; 2] {
    Side::BOTH.map(|side| view.clock.unwrap().remaining(side, site.time.now()).as_millis())
}

async fn a_move_that_waits_is_charged_only_until_it_arrived(database: Database) {
    let site = Site::start(&database).await;
    let table = site.table("twelve").await;
    table.begin().await;
    site.pass(119).await;
    site.time.advance(Duration::from_millis(900));

    // The sweep is ahead of the move in the queue, and the deadline passes while both wait.
    let lock = database.lock().await;
    let releasing = async {
        eventually(async || site.node.site.has_waiting_move()).await;
        site.time.advance(Duration::from_millis(400));
        drop(lock);
    };
    let (swept, moved, ()) =
        tokio::join!(site.node.sweep(), table.players[0].play(table.id, 2, "b4"), releasing);
    swept.unwrap();
    assert_eq!(moved.unwrap().outcome, None);
    site.node.sweep().await.unwrap();
    assert_eq!(millis_left(&site, &table.view().await), [480_100, 600_000]);
}

async fn a_refused_move_stops_the_clock_and_the_health_check(database: Database) {
    let site = Site::start(&database).await;
    let table = site.table("twelve").await;
    let first = &table.players[0];
    table.begin().await;
    site.pass(10).await;

    let [obstacle, removal] = match database.is_sqlite() {
        true => [
            "CREATE TRIGGER full BEFORE UPDATE OF moves ON games BEGIN SELECT RAISE(FAIL, 'full'); END",
            "DROP TRIGGER full",
        ],
        false => [
            "ALTER TABLE games ADD CONSTRAINT no_room CHECK (LENGTH(moves) < 6)",
            "ALTER TABLE games DROP CONSTRAINT no_room",
        ],
    };
    database.execute(obstacle).await;
    for _ in 0..3 {
        assert_eq!(first.play(table.id, 2, "b4").await, Err(Error::Unavailable));
        site.pass(2).await;
        assert!(!first.is_healthy().await);
    }
    database.execute(removal).await;
    assert_eq!(millis_left(&site, &first.play(table.id, 2, "b4").await.unwrap()), [590_000, 600_000]);
    assert!(first.is_healthy().await);
}

async fn a_stuck_sweep_fails_the_health_check(database: Database) {
    let server = Process::start(&database).await;
    let visitor = Client::new(&server.url);
    assert!(visitor.is_healthy().await);
    let lock = database.lock().await;
    eventually(async || !visitor.is_healthy().await).await;
    drop(lock);
    eventually(async || visitor.is_healthy().await).await;
}

#[tokio::test]
async fn a_short_freeze_of_the_process_is_not_charged() {
    const FROZEN_FOR: Duration = Duration::from_millis(1200);
    let database = Database::sqlite();
    let server = Process::start(&database).await;
    let players =
        [Client::signed_up(&server.url, "one").await, Client::signed_up(&server.url, "other").await];
    let table = Table::arrange(players, "nine", true).await;
    let began = std::time::Instant::now();
    table.begin().await;

    server.signal("STOP");
    let thawing = async {
        tokio::time::sleep(FROZEN_FOR).await;
        server.signal("CONT");
    };
    let (moved, ()) = tokio::join!(table.players[0].play(table.id, 2, "b4"), thawing);
    let clock = moved.unwrap().clock.unwrap();
    let charged = Duration::from_millis((600_000 - clock.banked_ms[Side::First]).into());
    assert!(charged + FROZEN_FOR / 2 < began.elapsed(), "{charged:?} of {:?}", began.elapsed());
}
