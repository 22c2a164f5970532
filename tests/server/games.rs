use rules::{IllegalMove, Outcome, Reason, Side};
use zen2play::wire::{Action, Error, Person};

use crate::support::{Client, Database, Site, Table, sample_game};

on_both_databases!(
    a_whole_game_is_pushed_and_rated_once,
    a_refused_move_changes_nothing,
    a_draw_is_offered_only_in_nine_and_lapses_with_a_move,
    until_both_have_moved_resigning_is_aborting,
    a_rematch_swaps_the_colours_and_one_turned_down_is_not_offered_again,
    a_game_shows_who_is_connected,
    a_failed_write_changes_nothing_and_shows_no_internals,
);

async fn a_whole_game_is_pushed_and_rated_once(database: Database) {
    let site = Site::start(&database).await;
    let table = site.table("twelve").await;
    let moves = sample_game("twelve", "1-0 two-left");
    let mut spectator = Client::new(&site.url).watch(Some(table.id)).await;
    let last = table.play(&moves).await;
    assert_eq!(last.outcome, Some(Outcome::Win(Side::First, Reason::TwoLeft)));
    assert_eq!(spectator.game(|view| view.outcome.is_some()).await, last);
    assert_eq!(table.view().await, last);

    let [winner, loser] = &table.players;
    assert_eq!(winner.play(table.id, moves.len() - 1, moves[moves.len() - 1]).await, Ok(last.clone()));
    assert_eq!(last.seats.0.map(|seat| seat.rating_change), [Some(6), Some(-3)]);
    assert_eq!([winner.ratings().await, loser.ratings().await], [[1000, 1006], [1000, 997]]);
}

async fn a_refused_move_changes_nothing(database: Database) {
    let site = Site::start(&database).await;
    let table = site.table("twelve").await;
    let spectator = site.player("spectator").await;
    let nobody = Client::new(&site.url);
    let [first, second] = &table.players;
    let before = table.play(&["d6", "d2"]).await;
    for (client, ply, turn, error) in [
        (second, 2, "b4", Error::NotYourTurn),
        (second, 0, "d6", Error::WrongTurn),
        (first, 0, "b4", Error::WrongTurn),
        (first, usize::MAX, "b4", Error::WrongTurn),
        (&spectator, 2, "b4", Error::NotYourGame),
        (&nobody, 2, "b4", Error::SignInNeeded),
        (first, 2, "d2", Error::Illegal(IllegalMove::Occupied)),
        (first, 2, "b4xd2", Error::Illegal(IllegalMove::NoMill)),
        (first, 2, "b4 f4", Error::Malformed),
    ] {
        assert_eq!(client.play(table.id, ply, turn).await, Err(error));
    }
    assert_eq!(spectator.act(table.id, Action::Resign).await, Err(Error::NotYourGame));
    assert_eq!(table.view().await, before);

    let ended = second.act(table.id, Action::Resign).await.unwrap();
    assert_eq!(
        [first.play(table.id, 2, "b4").await, first.act(table.id, Action::Resign).await],
        [Err(Error::GAME_OVER), Err(Error::GAME_OVER)]
    );
    assert_eq!(second.act(table.id, Action::Resign).await, Ok(ended));
}

async fn a_draw_is_offered_only_in_nine_and_lapses_with_a_move(database: Database) {
    let site = Site::start(&database).await;
    let twelve = site.table("twelve").await;
    assert_eq!(twelve.players[0].act(twelve.id, Action::OfferDraw).await, Err(Error::NotOffered));
    twelve.players[0].act(twelve.id, Action::Resign).await.unwrap();

    let table = Table::arrange(twelve.players, "nine", true).await;
    let [first, second] = &table.players;
    assert_eq!(first.act(table.id, Action::OfferDraw).await, Err(Error::NotOffered));
    table.begin().await;
    for _repeated in 0..2 {
        assert_eq!(first.act(table.id, Action::OfferDraw).await.unwrap().outcome, None);
    }
    assert_eq!(table.play(&["b4"]).await.draw_offer, Some(Side::First));
    assert_eq!(table.play(&["f4"]).await.draw_offer, None);
    assert_eq!(first.act(table.id, Action::OfferDraw).await, Err(Error::OfferTooSoon));
    second.act(table.id, Action::OfferDraw).await.unwrap();
    let drawn = first.act(table.id, Action::OfferDraw).await.unwrap();
    assert_eq!(
        (drawn.outcome, drawn.seats.0.map(|seat| seat.rating_change)),
        (Some(Outcome::Draw(Reason::Agreed)), [Some(0); 2])
    );
}

async fn until_both_have_moved_resigning_is_aborting(database: Database) {
    let site = Site::start(&database).await;
    let table = site.table("twelve").await;
    table.play(&["d6"]).await;
    for action in [Action::Resign, Action::Abort] {
        assert_eq!(table.players[0].act(table.id, action).await.unwrap().outcome, Some(Outcome::Abandoned));
    }
    assert_eq!(table.players[0].ratings().await, [1000]);

    let begun = Table::arrange(table.players, "twelve", true).await;
    begun.begin().await;
    assert_eq!(begun.players[0].act(begun.id, Action::Abort).await, Err(Error::WrongTurn));
}

async fn a_rematch_swaps_the_colours_and_one_turned_down_is_not_offered_again(database: Database) {
    let site = Site::start(&database).await;
    let table = site.table("nine").await;
    let [first, second] = &table.players;
    first.act(table.id, Action::Abort).await.unwrap();
    let mut elsewhere = second.watch(None).await;
    first.act(table.id, Action::OfferRematch).await.unwrap();
    elsewhere.you(|you| you.last_game.as_ref().is_some_and(|last| last.rematch_offered)).await;
    second.act(table.id, Action::Decline).await.unwrap();
    assert_eq!(first.act(table.id, Action::OfferRematch).await, Err(Error::OfferTooSoon));

    second.act(table.id, Action::OfferRematch).await.unwrap();
    let next = first.act(table.id, Action::OfferRematch).await.unwrap().next_game.unwrap();
    assert_eq!(first.view(next).await.seats[Side::First].person, Person::Account(second.name.clone()));
}

async fn a_game_shows_who_is_connected(database: Database) {
    let site = Site::start(&database).await;
    let table = site.table("nine").await;
    let [first, second] = &table.players;
    let connected = |wanted: [bool; 2]| {
        move |view: &zen2play::wire::GameView| view.seats.0.each_ref().map(|seat| seat.connected) == wanted
    };
    let mut own = first.watch(Some(table.id)).await;
    assert_eq!(own.you(|_| true).await.side, Some(Side::First));
    own.game(connected([true, false])).await;
    let theirs = second.watch(Some(table.id)).await;
    own.game(connected([true, true])).await;

    second.act(table.id, Action::Resign).await.unwrap();
    assert_eq!(second.act(table.id, Action::OfferRematch).await.unwrap().rematch_offer, Some(Side::Second));
    drop(theirs);
    assert_eq!(own.game(connected([true, false])).await.rematch_offer, None);
}

async fn a_failed_write_changes_nothing_and_shows_no_internals(database: Database) {
    let site = Site::start(&database).await;
    let table = site.table("twelve").await;
    let [first, second] = &table.players;
    let bystander = site.player("bystander").await;
    table.begin().await;
    // The result fails at its last step, after both ratings have been written.
    database.execute("CREATE UNIQUE INDEX obstacle ON games (variant, outcome)").await;
    let earlier = Table::arrange([bystander.clone(), site.player("loser").await], "twelve", false).await;
    earlier.begin().await;
    earlier.players[1].act(earlier.id, Action::Resign).await.unwrap();

    let (resigned, _invited) =
        tokio::join!(second.act(table.id, Action::Resign), bystander.invite("nine", false));
    assert_eq!((resigned, table.view().await.outcome), (Err(Error::Unavailable), None));
    assert_eq!([first.ratings().await, second.ratings().await], [[1000], [1000]]);
    database.execute("DROP INDEX obstacle").await;
    second.act(table.id, Action::Resign).await.unwrap();
    assert_eq!([first.ratings().await, second.ratings().await], [[1000, 1006], [1000, 997]]);
}
