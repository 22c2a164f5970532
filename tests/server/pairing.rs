use std::time::Duration;

use futures_util::SinkExt;
use rules::Variant;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;
use zen2play::wire::{Action, Error, HERE, Person, You};

use crate::support::{Client, Database, Site, Table, eventually, pool};

on_both_databases!(
    players_of_one_pool_are_paired_and_the_lobby_shows_it,
    a_player_who_has_left_is_not_paired,
    only_an_account_seeks_and_only_with_its_own_socket,
    a_guest_accepts_only_an_unrated_invitation,
    an_invitation_is_withdrawn_by_its_host_or_by_age,
    the_sixth_arranged_game_of_a_day_is_unrated_and_says_so,
    the_sixth_game_of_a_day_from_the_queue_is_unrated,
    a_host_hears_on_any_page_that_a_friend_is_waiting,
);

async fn players_of_one_pool_are_paired_and_the_lobby_shows_it(database: Database) {
    let site = Site::start(&database).await;
    let mut lobby = Client::new(&site.url).watch(None).await;
    let mut one = site.player("one").await.seek("twelve").await.unwrap();
    let _elsewhere = site.player("elsewhere").await.seek("nine").await.unwrap();
    lobby.lobby(|lobby| lobby.waiting.iter().map(|(_, count)| count).eq(&[1, 1])).await;

    let other = site.player("other").await;
    let game = other.seek("twelve").await.unwrap().live_game().await;
    assert_eq!(one.live_game().await, game);
    let shown = lobby.lobby(|lobby| !lobby.games.is_empty()).await;
    assert_eq!(
        (shown.games.len(), shown.games[0].id, shown.waiting.len(), shown.waiting[0].0.variant),
        (1, game, 1, Variant::NINE)
    );
    assert!(other.view(game).await.rated);
    assert_eq!(other.seek("nine").await.err(), Some(Error::AlreadyPlaying));
}

async fn a_player_who_has_left_is_not_paired(database: Database) {
    let site = Site::start(&database).await;
    let mut lobby = Client::new(&site.url).watch(None).await;
    let gone = site.player("gone").await;
    let seeking = gone.seek("twelve").await.unwrap();
    lobby.lobby(|lobby| !lobby.waiting.is_empty()).await;
    drop(seeking);
    while !database.texts("SELECT variant FROM seeks").await.is_empty() {}
    site.pass(1).await;
    lobby.lobby(|lobby| lobby.waiting.is_empty()).await;

    site.player("later").await.seek("twelve").await.unwrap().you(|you| you.seeking.is_some()).await;
    assert_eq!(gone.profile().await.live_game, None);
}

async fn only_an_account_seeks_and_only_with_its_own_socket(database: Database) {
    let site = Site::start(&database).await;
    let one = site.player("one").await;
    let other = site.player("other").await;
    assert_eq!(one.seek("three").await.err(), Some(Error::NotOffered));
    let mut socket = one.watch(None).await;
    let seek = json!({ "connection": socket.you(|_| true).await.connection, "pool": pool("nine") });
    assert_eq!(other.run("seek", seek.clone()).await, Err(Error::NotConnected));
    assert_eq!(Client::new(&site.url).run("seek", seek).await, Err(Error::SignInNeeded));
}

async fn a_guest_accepts_only_an_unrated_invitation(database: Database) {
    let site = Site::start(&database).await;
    let host = site.player("host").await;
    let guest = Client::guest(&site.url).await;
    assert_eq!(
        host.run("invite", json!({ "pool": pool("three"), "rated": true })).await,
        Err(Error::NotOffered)
    );
    assert_eq!(guest.accept(host.invite("nine", true).await, true).await, Err(Error::SignInNeeded));
    assert_eq!(guest.accept(host.invite("three", false).await, false).await, Err(Error::HostIsAway));
    let (game, _hosting) = host.host("three", false).await;
    assert_eq!(host.accept(game, false).await, Err(Error::OwnInvitation));
    assert_eq!([guest.accept(game, false).await, guest.accept(game, false).await], [Ok(()), Ok(())]);

    let view = guest.act(game, Action::Resign).await.unwrap();
    assert!(!view.rated && view.seats.0.iter().any(|seat| seat.person == Person::Guest));
    assert_eq!(view.seats.0.map(|seat| seat.rating_change), [None, None]);
}

async fn an_invitation_is_withdrawn_by_its_host_or_by_age(database: Database) {
    let site = Site::start(&database).await;
    let host = site.player("host").await;
    let other = site.player("other").await;
    let withdrawn = host.invite("nine", false).await;
    let old = host.invite("nine", false).await;
    assert_eq!(other.run("withdraw", json!({ "game": withdrawn })).await, Err(Error::NotYourGame));
    host.run("withdraw", json!({ "game": withdrawn })).await.unwrap();
    assert_eq!(
        (other.accept(withdrawn, false).await, other.is_missing(old).await),
        (Err(Error::NotFound), false)
    );
    site.time.advance(Duration::from_hours(24));
    site.pass(1).await;
    assert_eq!(other.accept(old, false).await, Err(Error::NotFound));
}

async fn the_sixth_arranged_game_of_a_day_is_unrated_and_says_so(database: Database) {
    let site = Site::start(&database).await;
    let Table { mut id, players: [one, other] } = site.table("twelve").await;
    for played in 1..=5 {
        site.pass(1).await;
        Table::at(id, [one.clone(), other.clone()]).await.begin().await;
        assert_eq!(one.act(id, Action::Resign).await.unwrap().rematch_rated, played < 5);
        one.act(id, Action::OfferRematch).await.unwrap();
        id = other.act(id, Action::OfferRematch).await.unwrap().next_game.unwrap();
    }
    assert!(!one.act(id, Action::Resign).await.unwrap().rated);
    assert_eq!(other.ratings().await, [1000, 1006, 1012, 1018, 1024, 1030]);

    let (invitation, _hosting) = one.host("nine", true).await;
    assert!(!other.watch(Some(invitation)).await.you(|_| true).await.invitation_rated);
    assert_eq!(other.accept(invitation, true).await, Err(Error::TermsChanged));
    site.time.advance(Duration::from_hours(24) - Duration::from_secs(2));
    other.accept(invitation, true).await.unwrap();
}

async fn the_sixth_game_of_a_day_from_the_queue_is_unrated(database: Database) {
    let site = Site::start(&database).await;
    let players = [site.player("one").await, site.player("other").await];
    let mut rated = Vec::new();
    for variant in ["twelve", "nine"].repeat(4) {
        let mut waiting = players[0].seek(variant).await.unwrap();
        players[1].seek(variant).await.unwrap();
        let table = Table::at(waiting.live_game().await, players.clone()).await;
        rated.push(table.view().await.rated);
        table.begin().await;
        players[1].act(table.id, Action::Resign).await.unwrap();
    }
    assert_eq!(rated, [true, true, true, true, true, false, false, false]);
    assert_eq!(players[0].ratings().await, [1000, 1006, 1012, 1018]);
}

async fn a_host_hears_on_any_page_that_a_friend_is_waiting(database: Database) {
    let site = Site::start(&database).await;
    let host = site.player("host").await;
    let friend = Client::guest(&site.url).await;
    let mut elsewhere = host.watch(None).await;
    let game = host.invite("nine", false).await;
    let shows = |accepted| {
        move |you: &You| you.invitations.iter().map(|it| (it.id, it.accepted)).eq([(game, accepted)])
    };
    elsewhere.you(shows(false)).await;

    let mut waiting = friend.watch(Some(game)).await;
    waiting.you(|_| true).await;
    assert_eq!(friend.accept(game, false).await, Err(Error::HostIsAway));
    elsewhere.you(shows(true)).await;
    drop(waiting);
    elsewhere.you(shows(false)).await;
}

#[tokio::test]
async fn a_page_that_stops_saying_that_it_is_there_leaves_the_queue() {
    let database = Database::sqlite();
    let site = Site::start(&database).await;
    let mut frozen = site.player("frozen").await.seek("nine").await.unwrap();
    frozen.0.send(Message::text(HERE)).await.unwrap();
    // Reading answers the pings, as a browser does for a frozen page.
    frozen.closes().await;
    eventually(async || database.texts("SELECT variant FROM seeks").await.is_empty()).await;
}
