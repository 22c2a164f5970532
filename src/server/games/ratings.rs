//! Ratings, and which games count towards them.

use std::time::Duration;

use rules::{Outcome, Side, clock::Timestamp};

use crate::{
    api::{GameKind, HistoryPlace},
    server::{
        Result,
        store::{self, Db, PlayerId, games::StoredGame, results::PlayerResult},
    },
};

pub const START: i32 = 1000;
const FOR_A_WIN: i32 = 6;
const FOR_A_LOSS: i32 = -3;

/// So that ratings cannot be farmed, two accounts may arrange only so many rated games in any one day.
const ARRANGED_PER_DAY: i64 = 5;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// `None` for an abandoned game.
pub fn change(outcome: Outcome, side: Side) -> Option<i32> {
    match outcome {
        Outcome::Win(winner, _) => Some(if winner == side { FOR_A_WIN } else { FOR_A_LOSS }),
        Outcome::Draw(_) => Some(0),
        Outcome::Abandoned => None,
    }
}

pub async fn may_arrange_rated(db: &mut Db, players: [PlayerId; 2], now: Timestamp) -> Result<bool> {
    Ok(store::games::arranged_between(db, players, now - DAY).await? < ARRANGED_PER_DAY)
}

/// Enters a finished game in its players' histories and standings. A player has one live game at
/// most, so the rating that a game began with is still theirs.
pub async fn record(db: &mut Db, game: &mut StoredGame, outcome: Outcome, ended_at: Timestamp) -> Result<()> {
    let view = &mut game.view;
    let kind = match (view.rated, game.players.0.contains(&None)) {
        (true, _) => GameKind::Rated,
        (_, true) => GameKind::Zen,
        _ => GameKind::Unrated,
    };
    for side in Side::BOTH {
        let (Some(player), seat) = (game.players[side], &mut view.seats[side]) else { continue };
        seat.rating_change = change(outcome, side).filter(|_| view.rated);
        let result = PlayerResult {
            player,
            place: HistoryPlace { ended_at, game: view.id },
            variant: view.game.variant(),
            kind,
            score: change(outcome, side).map(|change| change.cmp(&0)),
            rating_after: seat.rating.zip(seat.rating_change).map(|(rating, change)| rating + change),
        };
        store::results::add(db, result).await?;
    }
    Ok(())
}
