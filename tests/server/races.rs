use futures_util::future::join_all;
use rules::{Outcome, Reason, Side};
use zen2play::wire::{Action, Error};

use crate::support::{Database, Site, Table, sample_game};

on_both_databases!(
    the_same_move_from_two_tabs_is_played_once,
    a_winning_move_and_a_resignation_give_one_result,
    two_who_accept_at_once_make_one_game,
    a_rematch_and_the_queue_make_one_game,
    many_tabs_and_clicks_make_one_game_each,
);

async fn the_same_move_from_two_tabs_is_played_once(database: Database) {
    let site = Site::start(&database).await;
    let table = site.table("twelve").await;
    let turns = ["d6", "b4", "d6", "b4"];
    let answers = join_all(turns.map(|turn| table.players[0].play(table.id, 0, turn))).await;
    let view = table.view().await;
    for (turn, answer) in turns.into_iter().zip(answers) {
        assert_eq!(answer, if view.game.moves == turn { Ok(view.clone()) } else { Err(Error::WrongTurn) });
    }
    assert_eq!(view.game.ply(), 1);
}

async fn a_winning_move_and_a_resignation_give_one_result(database: Database) {
    let site = Site::start(&database).await;
    let table = site.table("twelve").await;
    let mut moves = sample_game("twelve", "1-0 two-left");
    let last = moves.pop().unwrap();
    let [first, second] = &table.players;
    table.play(&moves).await;
    let answers = tokio::join!(
        first.play(table.id, moves.len(), last),
        first.act(table.id, Action::Resign),
        second.act(table.id, Action::Resign)
    );
    let outcomes = [answers.0, answers.1, answers.2].map(|answer| answer.map(|view| view.outcome.unwrap()));
    let outcome = table.view().await.outcome.unwrap();
    assert_eq!(outcomes.iter().flatten().collect::<Vec<_>>(), [&outcome]);
    let gave_up = outcome == Outcome::Win(Side::Second, Reason::Resigned);
    assert_eq!(first.ratings().await, [1000, if gave_up { 997 } else { 1006 }]);
}

async fn two_who_accept_at_once_make_one_game(database: Database) {
    let site = Site::start(&database).await;
    let host = site.player("host").await;
    let one = site.player("one").await;
    let other = site.player("other").await;
    let (game, _one_tab) = host.host("nine", true).await;
    let (second_link, _other_tab) = host.host("nine", true).await;
    let answers =
        join_all([one.accept(game, true), other.accept(game, true), other.accept(second_link, true)]).await;
    assert_eq!(answers.iter().flatten().count(), 1);
    assert_eq!(database.texts("SELECT id FROM games").await.len(), 1);
}

async fn a_rematch_and_the_queue_make_one_game(database: Database) {
    let site = Site::start(&database).await;
    let Table { id, players: [one, other] } = site.table("twelve").await;
    let stranger = site.player("stranger").await;
    one.act(id, Action::Resign).await.unwrap();
    one.act(id, Action::OfferRematch).await.unwrap();
    let _queued = one.seek("twelve").await.unwrap();
    let (rematch, _seeking) = tokio::join!(other.act(id, Action::OfferRematch), stranger.seek("twelve"));

    let live = database.texts("SELECT id FROM games WHERE outcome IS NULL").await;
    assert_eq!(live, [one.profile().await.live_game.unwrap().to_string()]);
    let paired_with_stranger = stranger.profile().await.live_game.is_some();
    assert_eq!(rematch.err(), paired_with_stranger.then_some(Error::OpponentIsPlaying));
}

async fn many_tabs_and_clicks_make_one_game_each(database: Database) {
    let site = Site::start(&database).await;
    let players = join_all(["p1", "p2", "p3", "p4"].map(|name| site.player(name))).await;
    let _tabs = join_all(players.iter().flat_map(|player| [(); 3].map(|()| player.seek("twelve")))).await;
    assert_eq!(database.texts("SELECT id FROM games WHERE first_player <> second_player").await.len(), 2);
    assert_eq!(database.texts("SELECT game FROM seats").await.len(), 4);
    assert!(database.texts("SELECT variant FROM seeks").await.is_empty());
}
