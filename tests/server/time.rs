use std::time::Duration;

use rules::{Outcome, Reason, Side};
use zen2play::wire::{Error, GameView};

use crate::support::{Database, Site};

on_both_databases!(
    a_missed_first_move_abandons_the_game_unrated,
    a_game_ends_on_time_with_nobody_watching,
    a_late_move_loses_even_before_the_sweep,
    time_with_no_server_is_charged_to_nobody,
    time_with_no_database_is_charged_to_nobody,
);

fn seconds_left(site: &Site, view: &GameView) -> [u64; 2] {
    Side::BOTH.map(|side| view.clock.unwrap().remaining(side, site.time.now()).as_secs())
}

async fn a_missed_first_move_abandons_the_game_unrated(database: Database) {
    let site = Site::start(&database).await;
    let table = site.table("twelve").await;
    table.play(&["d6"]).await;
    site.pass(59).await;
    assert_eq!(table.view().await.outcome, None);
    site.pass(1).await;
    assert_eq!(table.view().await.outcome, Some(Outcome::Abandoned));
    let profile = table.players[0].profile().await;
    assert_eq!((profile.live_game, profile.standings), (None, vec![]));
}

async fn a_game_ends_on_time_with_nobody_watching(database: Database) {
    let site = Site::start(&database).await;
    let table = site.table("twelve").await;
    table.play(&["d6", "d2"]).await;
    site.pass(124).await;
    assert_eq!(
        [table.players[0].ratings().await, table.players[1].ratings().await],
        [[1000, 997], [1000, 1006]]
    );
    let view = table.view().await;
    assert_eq!(
        (view.outcome, seconds_left(&site, &view)),
        (Some(Outcome::Win(Side::Second, Reason::Time)), [480, 600])
    );
}

async fn a_late_move_loses_even_before_the_sweep(database: Database) {
    let site = Site::start(&database).await;
    let table = site.table("twelve").await;
    table.play(&["d6", "d2"]).await;
    site.pass(119).await;
    site.time.advance(Duration::from_secs(1));
    let (moved, swept) = tokio::join!(table.players[0].play(table.id, 2, "b4"), async {
        table.players[1].play(table.id, 2, "b4").await.unwrap_err();
        site.node.sweep().await
    });
    swept.unwrap();
    assert_eq!((moved, table.view().await.game.ply()), (Err(Error::GAME_OVER), 2));
    assert_eq!(table.players[1].ratings().await, [1000, 1006]);
}

async fn time_with_no_server_is_charged_to_nobody(database: Database) {
    let mut site = Site::start(&database).await;
    let table = site.table("twelve").await;
    table.play(&["d6", "d2"]).await;
    site.pass(100).await;
    for _outage in 0..2 {
        let time = site.stop().await;
        time.advance(Duration::from_hours(3));
        site = Site::start_with(&database, time, &[]).await;
    }
    let first = table.players[0].at(&site.url);
    assert_eq!(seconds_left(&site, &first.view(table.id).await), [500, 600]);

    // Five seconds of grace, and the twenty that the move had left.
    site.pass(24).await;
    assert_eq!(first.view(table.id).await.outcome, None);
    site.pass(1).await;
    assert_eq!(first.view(table.id).await.outcome, Some(Outcome::Win(Side::Second, Reason::Time)));
}

async fn time_with_no_database_is_charged_to_nobody(database: Database) {
    let site = Site::start(&database).await;
    let table = site.table("twelve").await;
    table.play(&["d6", "d2"]).await;
    let mut watching = table.players[1].watch(Some(table.id)).await;
    let before = watching.game(|view| view.seats[Side::Second].connected).await;
    site.pass(30).await;

    site.time.advance(Duration::from_hours(1));
    let moved = table.players[0].play(table.id, 2, "b4").await.unwrap();
    assert_eq!((moved.outcome, seconds_left(&site, &moved)), (None, [570, 600]));
    site.pass(15).await;
    assert_eq!(seconds_left(&site, &watching.game(|view| view.game != before.game).await), [570, 590]);
}
