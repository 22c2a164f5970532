//! How a game between people starts, is saved and ends.

use rules::{
    BySide, Outcome, Side,
    clock::{Clock, Timestamp},
};

use super::{loading, ratings};
use crate::{
    server::{
        events::{Event, Topic},
        failure::{Failure, Result, require},
        store::{
            self, PlayerId, Tx,
            games::{NewGame, StoredGame, Unreadable},
        },
    },
    wire::{Error, GameId, Pool},
};

/// Far more than anybody plays. It bounds what one player can have the server store.
const GAMES_PER_DAY: i64 = 500;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Queue,
    /// By invitation or rematch.
    Arranged,
}

/// For a player who asks for a new game.
pub async fn require_free(tx: &mut Tx, player: PlayerId) -> Result<()> {
    require(store::games::live_game_of(tx, player).await?.is_none(), Error::AlreadyPlaying)?;
    let earliest_counted = store::results::ended_at(tx, player, GAMES_PER_DAY - 1).await?;
    require(earliest_counted.is_none_or(|ended| ended <= tx.now - ratings::DAY), Error::TooManyRequests)
}

/// Seats two players who have no live game.
pub async fn start(
    tx: &mut Tx,
    id: GameId,
    pool: Pool,
    origin: Origin,
    rated: bool,
    players: BySide<PlayerId>,
) -> Result<()> {
    let mut ratings = BySide([None; 2]);
    for side in Side::BOTH.into_iter().filter(|_| rated) {
        let rating = store::results::rating(tx, players[side], pool.variant).await?;
        ratings[side] = Some(rating.unwrap_or(ratings::START));
    }
    let new = NewGame {
        id,
        variant: pool.variant,
        minutes: Some(pool.minutes),
        origin: if origin == Origin::Queue { "queue" } else { "arranged" },
        level: None,
        rated,
        assisted: false,
        players: BySide(players.0.map(Some)),
        ratings,
        started_at: tx.now,
    };
    store::games::add(tx, &new).await?;
    for player in players.0 {
        store::games::take_seat(tx, player, id).await?;
        store::presence::remove_seek(tx, player).await?;
        tx.emit(Event::Changed(Topic::Player(player)));
    }
    let mut game = loading::find(tx, id).await?.ok_or(Error::NotFound)?;
    game.view.clock = Some(Clock::new(pool.minutes).resumed(tx.now));
    save(tx, &mut game).await
}

pub async fn save(tx: &mut Tx, game: &mut StoredGame) -> Result<()> {
    save_all(tx, vec![game]).await
}

pub(super) async fn save_all(tx: &mut Tx, mut games: Vec<&mut StoredGame>) -> Result<()> {
    games.iter_mut().for_each(|game| game.view.revision += 1);
    store::games::update_all(tx, &Vec::from_iter(games.iter().map(|game| &game.view))).await?;
    let now = tx.now;
    for game in games {
        loading::complete(tx, game, now).await?;
        tx.emit(Event::Game(Box::new(game.view.clone())));
    }
    Ok(())
}

pub(super) async fn finish(tx: &mut Tx, game: &mut StoredGame, outcome: Outcome) -> Result<()> {
    let now = tx.now;
    let view = &mut game.view;
    view.outcome = Some(outcome);
    view.draw_offer = None;
    view.clock = view.clock.map(|clock| clock.paused(now));
    view.seats.0.iter_mut().for_each(|seat| seat.offers_from = 0);
    ratings::record(tx, game, outcome, now).await?;
    for player in store::games::free_seats(tx, game.view.id.as_str()).await? {
        tx.emit(Event::Changed(Topic::Player(player)));
    }
    save(tx, game).await
}

/// Every command begins with this, so whether a move or the sweep comes first makes no difference.
pub(super) async fn end_if_overdue(tx: &mut Tx, game: &mut StoredGame, at: Timestamp) -> Result<()> {
    let running = game.view.clock.filter(|_| game.view.outcome.is_none());
    let Some(outcome) = running.and_then(|clock| clock.outcome(at)) else { return Ok(()) };
    // Nobody loses on time a game in which they could not move.
    loading::replay(tx, &game.view).await?;
    finish(tx, game, outcome).await
}

/// For the sweep, which has the id as it is stored. False if the game goes on after all.
pub async fn end_on_time(tx: &mut Tx, stored_id: String) -> Result<bool> {
    let Ok(id) = stored_id.parse() else {
        loading::set_aside(tx, &Unreadable { id: stored_id, reason: "its id is malformed".to_owned() })
            .await?;
        return Ok(true);
    };
    let Some(mut game) = loading::find(tx, id).await? else { return Ok(false) };
    if game.view.outcome.is_some() {
        return Ok(false);
    }
    match end_if_overdue(tx, &mut game, tx.judged_at).await {
        Ok(()) => Ok(game.view.outcome.is_some()),
        // It was set aside.
        Err(Failure::Refused(_)) => Ok(true),
        Err(failure) => Err(failure),
    }
}
