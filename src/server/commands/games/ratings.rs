//! Ratings, and which games count towards them.

use std::time::Duration;

use rules::{Outcome, Side, clock::Timestamp};

use crate::{
    server::{
        failure::Result,
        store::{self, Db, PlayerId, games::StoredGame, results::PlayerResult},
    },
    wire::{GameKind, HistoryPlace},
};

pub const START: i32 = 1000;
const FOR_A_WIN: i32 = 6;
const FOR_A_LOSS: i32 = -3;

/// So that ratings cannot be farmed, two accounts may start only so many rated games, however they meet.
const RATED_PER_DAY: i64 = 5;
pub(super) const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// `None` for an abandoned game.
pub fn change(outcome: Outcome, side: Side) -> Option<i32> {
    match outcome {
        Outcome::Win(winner, _) => Some(if winner == side { FOR_A_WIN } else { FOR_A_LOSS }),
        Outcome::Draw(_) => Some(0),
        Outcome::Abandoned => None,
    }
}

pub async fn may_be_rated(db: &mut Db, players: [PlayerId; 2], now: Timestamp) -> Result<bool> {
    Ok(store::games::rated_between(db, players, now - DAY, Outcome::Abandoned).await? < RATED_PER_DAY)
}

/// Enters a finished game in its players' histories and standings. A player has one live game at
/// most, so the rating that a game began with is still theirs.
pub async fn record(db: &mut Db, game: &StoredGame, outcome: Outcome, ended_at: Timestamp) -> Result<()> {
    let view = &game.view;
    let kind = match (view.rated, game.players.0.contains(&None)) {
        (true, _) => GameKind::Rated,
        (_, true) => GameKind::Zen,
        _ => GameKind::Unrated,
    };
    for side in Side::BOTH {
        let Some(player) = game.players[side] else { continue };
        let change = change(outcome, side);
        let result = PlayerResult {
            player,
            place: HistoryPlace { ended_at, game: view.id },
            variant: view.game.variant,
            kind,
            score: change.map(|change| change.cmp(&0)),
            rating_after: view.seats[side].rating.zip(change).map(|(rating, change)| rating + change),
        };
        store::results::add(db, result).await?;
    }
    Ok(())
}
