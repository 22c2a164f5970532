//! How a game between people starts, is saved and ends.

use rules::{
    BySide, Outcome, Side,
    clock::{Clock, Timestamp},
};

use super::ratings;
use crate::{
    api::{Error, GameId, Person, Pool},
    server::{
        Result,
        events::{Event, Topic},
        failure::require,
        store::{
            self, Db, PlayerId, Tx,
            games::{NewGame, StoredGame},
        },
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Queue,
    /// By invitation or rematch.
    Arranged {
        rated: bool,
    },
}

/// Seats `asking` and `other`, with the colours drawn at random, unless one of them is playing.
pub async fn start(
    tx: &mut Tx,
    id: GameId,
    pool: Pool,
    origin: Origin,
    [asking, other]: [PlayerId; 2],
) -> Result<()> {
    require(store::games::live_game_of(tx, asking).await?.is_none(), Error::AlreadyPlaying)?;
    require(store::games::live_game_of(tx, other).await?.is_none(), Error::OpponentIsPlaying)?;
    let players = BySide(if rand::random() { [asking, other] } else { [other, asking] });
    let (origin, rated) = match origin {
        Origin::Queue => ("queue", true),
        Origin::Arranged { rated } => ("arranged", rated),
    };
    let mut ratings = BySide([None; 2]);
    for side in Side::BOTH.into_iter().filter(|_| rated) {
        ratings[side] =
            Some(store::results::rating(tx, players[side], pool.variant).await?.unwrap_or(ratings::START));
    }
    let (variant, minutes, started_at) = (pool.variant, Some(pool.minutes), tx.now);
    let new = NewGame {
        id,
        variant,
        minutes,
        origin,
        rated,
        players: BySide(players.0.map(Some)),
        ratings,
        started_at,
    };
    let mut game = store::games::add(tx, new).await?;
    for player in players.0 {
        store::games::take_seat(tx, player, id).await?;
        store::presence::remove_seek(tx, player).await?;
        tx.emit(Event::Changed(Topic::Player(player)));
    }
    game.view.clock = Some(Clock::new(pool.minutes).resumed(tx.now));
    save(tx, &mut game).await
}

pub async fn load(db: &mut Db, id: GameId, now: Timestamp) -> Result<Option<StoredGame>> {
    let Some(mut game) = store::games::find(db, id).await? else { return Ok(None) };
    note_rematch_terms(db, &mut game, now).await?;
    Ok(Some(game))
}

async fn note_rematch_terms(db: &mut Db, game: &mut StoredGame, now: Timestamp) -> Result<()> {
    let both_accounts = game.view.seats.0.iter().all(|seat| matches!(seat.person, Person::Account(_)));
    if let [Some(first), Some(second)] = game.players.0
        && game.view.rated
        && game.view.outcome.is_some()
        && both_accounts
    {
        game.view.rematch_rated = ratings::may_arrange_rated(db, [first, second], now).await?;
    }
    Ok(())
}

pub async fn load_on_time(tx: &mut Tx, id: GameId) -> Result<StoredGame> {
    let mut game = store::games::find(tx, id).await?.ok_or(Error::NotFound)?;
    end_if_overdue(tx, &mut game).await?;
    Ok(game)
}

/// Every command begins with this, so whether a move or the sweeper comes first makes no difference.
pub(super) async fn end_if_overdue(tx: &mut Tx, game: &mut StoredGame) -> Result<()> {
    let now = tx.now;
    match game.view.clock.and_then(|clock| clock.outcome(now)).filter(|_| game.view.outcome.is_none()) {
        Some(outcome) => finish(tx, game, outcome).await,
        None => note_rematch_terms(tx, game, now).await,
    }
}

pub async fn save(tx: &mut Tx, game: &mut StoredGame) -> Result<()> {
    save_all(tx, vec![game]).await
}

pub(super) async fn save_all(tx: &mut Tx, mut games: Vec<&mut StoredGame>) -> Result<()> {
    games.iter_mut().for_each(|game| game.view.revision += 1);
    store::games::update_all(tx, &Vec::from_iter(games.iter().map(|game| &game.view))).await?;
    for game in games {
        let now = tx.now;
        note_rematch_terms(tx, game, now).await?;
        tx.emit(Event::Game(Box::new(game.view.clone())));
    }
    Ok(())
}

pub async fn finish(tx: &mut Tx, game: &mut StoredGame, outcome: Outcome) -> Result<()> {
    let (view, now) = (&mut game.view, tx.now);
    (view.outcome, view.draw_offer, view.clock) =
        (Some(outcome), None, view.clock.map(|clock| clock.paused(now)));
    ratings::record(tx, game, outcome, now).await?;
    for player in game.players.0.into_iter().flatten() {
        store::games::leave_seat(tx, player, game.view.id).await?;
        tx.emit(Event::Changed(Topic::Player(player)));
    }
    save(tx, game).await
}
