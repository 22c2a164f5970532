//! Stored games with all that follows from the site's rules. One that cannot be read is set aside.

use anyhow::Context;
use rules::{Game, Side, clock::Timestamp};

use super::ratings;
use crate::{
    server::{
        commands::site::Site,
        events::{Event, Topic},
        failure::Result,
        store::{
            self, Db, Tx,
            games::{StoredGame, Unreadable},
        },
    },
    wire::{Error, GameId, GameView, Person},
};

pub fn add_rating_changes(view: &mut GameView) {
    let rated_outcome = view.outcome.filter(|_| view.rated);
    for side in Side::BOTH {
        view.seats[side].rating_change = rated_outcome.and_then(|outcome| ratings::change(outcome, side));
    }
}

/// Adds the changes of rating, and the terms of a rematch.
pub(super) async fn complete(db: &mut Db, game: &mut StoredGame, now: Timestamp) -> Result<()> {
    let view = &mut game.view;
    if !view.rated || view.outcome.is_none() {
        return Ok(());
    }
    add_rating_changes(view);
    let both_accounts = view.seats.0.iter().all(|seat| matches!(seat.person, Person::Account(_)));
    view.rematch_rated = match game.players.0 {
        [Some(first), Some(second)] if both_accounts => {
            ratings::may_be_rated(db, [first, second], now).await?
        }
        _ => false,
    };
    Ok(())
}

/// Frees its players, and rates nobody, since nobody could have moved in it.
pub(super) async fn set_aside(tx: &mut Tx, game: &Unreadable) -> Result<()> {
    tracing::error!(game = game.id, reason = game.reason, "a stored game cannot be read, and is set aside");
    store::games::set_aside(tx, game).await?;
    for player in store::games::free_seats(tx, &game.id).await? {
        tx.emit(Event::Changed(Topic::Player(player)));
    }
    if let Ok(id) = game.id.parse() {
        tx.emit(Event::Changed(Topic::Game(id)));
    }
    Ok(())
}

pub(super) async fn find_all(tx: &mut Tx, ids: &[GameId]) -> Result<Vec<StoredGame>> {
    let mut games = Vec::new();
    for found in store::games::find_all(tx, ids).await? {
        match found {
            Ok(game) => games.push(game),
            Err(unreadable) => set_aside(tx, &unreadable).await?,
        }
    }
    Ok(games)
}

/// Its moves are not replayed.
pub async fn find(tx: &mut Tx, id: GameId) -> Result<Option<StoredGame>> {
    Ok(find_all(tx, &[id]).await?.pop())
}

fn replayed(view: &GameView) -> std::result::Result<Game, Unreadable> {
    view.game.replay().map_err(|error| Unreadable { id: view.id.into(), reason: error.to_string() })
}

pub(super) async fn replay(tx: &mut Tx, view: &GameView) -> Result<Game> {
    match replayed(view) {
        Ok(game) => Ok(game),
        Err(unreadable) => {
            set_aside(tx, &unreadable).await?;
            Err(Error::NotFound.into())
        }
    }
}

/// For whoever watches. Anybody can ask for this, so its moves are checked off the async threads.
pub async fn view(site: &Site, id: GameId, checks_moves: bool) -> Result<Option<GameView>> {
    let reading = site.store.read(async |db| {
        let mut found = store::games::find(db, id).await?;
        if let Some(Ok(game)) = &mut found {
            complete(db, game, site.now()).await?;
        }
        Ok(found)
    });
    let Some(found) = reading.await? else { return Ok(None) };
    let checked = match found {
        Ok(StoredGame { view, .. }) if checks_moves && !view.game.moves.is_empty() => {
            let checking = tokio::task::spawn_blocking(move || replayed(&view).map(|_| view));
            checking.await.context("a replay stopped")?
        }
        found => found.map(|game| game.view),
    };
    match checked {
        Ok(view) => Ok(Some(view)),
        Err(unreadable) => {
            site.store.write(move |tx| Box::pin(async move { set_aside(tx, &unreadable).await })).await?;
            Ok(None)
        }
    }
}
