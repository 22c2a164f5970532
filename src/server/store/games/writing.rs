use rules::{
    BySide, Side, Variant,
    clock::{Clock, TimeControl, Timestamp},
};
use sqlx::AssertSqlSafe;
use zen::Level;

use super::reading::Unreadable;
use crate::{
    server::{
        failure::Result,
        store::{
            Db, PlayerId,
            columns::{padded, placeholders},
            tx::Tx,
        },
    },
    wire::{GameId, GameView},
};

pub struct NewGame {
    pub id: GameId,
    pub variant: Variant,
    pub minutes: Option<TimeControl>,
    /// `queue` or `arranged`.
    pub origin: &'static str,
    /// Of Zen, which plays the side that has no player.
    pub level: Option<Level>,
    pub rated: bool,
    pub assisted: bool,
    pub players: BySide<Option<PlayerId>>,
    pub ratings: BySide<Option<i32>>,
    pub started_at: Timestamp,
}

/// Stores a game before its first move, with its clock still to be set.
pub async fn add(db: &mut Db, new: &NewGame) -> Result<()> {
    const SQL: &str =
        "INSERT INTO games (id, variant, minutes, origin, rated, assisted, first_player, second_player,
            first_rating, second_rating, started_at, level,
            revision, moves, first_banked_ms, second_banked_ms, spent_ms)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, 0, '', 0, 0, 0)";
    sqlx::query(SQL)
        .bind(new.id.as_str())
        .bind(new.variant.key)
        .bind(new.minutes.map(|time| i64::from(time.minutes())))
        .bind(new.origin)
        .bind(i64::from(new.rated))
        .bind(i64::from(new.assisted))
        .bind(new.players[Side::First])
        .bind(new.players[Side::Second])
        .bind(new.ratings[Side::First].map(i64::from))
        .bind(new.ratings[Side::Second].map(i64::from))
        .bind(new.started_at.0)
        .bind(new.level.map(Level::key))
        .execute(db)
        .await?;
    Ok(())
}

const CHANGING_COLUMNS: [&str; 13] = [
    "revision",
    "moves",
    "outcome",
    "first_banked_ms",
    "second_banked_ms",
    "spent_ms",
    "running_since",
    "deadline",
    "draw_offer",
    "rematch_offer",
    "first_offers_from",
    "second_offers_from",
    "next_game",
];

pub async fn update_all(tx: &mut Tx, views: &[&GameView]) -> Result<()> {
    if views.is_empty() {
        return Ok(());
    }
    let names = CHANGING_COLUMNS.join(", ");
    let rows = placeholders(padded(views).count(), 1 + CHANGING_COLUMNS.len());
    let changes = CHANGING_COLUMNS.map(|column| format!("{column} = fresh.{column}")).join(", ");
    let mut query = sqlx::query(AssertSqlSafe(format!(
        "WITH fresh (id, {names}) AS (VALUES {rows}) UPDATE games SET {changes} FROM fresh WHERE games.id = fresh.id"
    )));
    for view in padded(views) {
        let clock = view.clock.map(|clock| tx.play_time.store(clock));
        let millis = |field: fn(Clock) -> u32| i64::from(clock.map_or(0, field));
        query = query
            .bind(view.id.as_str())
            .bind(i64::from(view.revision) - tx.outages)
            .bind(&view.game.moves)
            .bind(view.outcome.map(|outcome| outcome.to_string()))
            .bind(millis(|clock| clock.banked_ms[Side::First]))
            .bind(millis(|clock| clock.banked_ms[Side::Second]))
            .bind(millis(|clock| clock.spent_ms))
            .bind(clock.and_then(|clock| clock.running_since).map(|since| since.0))
            .bind(clock.and_then(|clock| clock.deadline()).map(|deadline| deadline.0))
            .bind(view.draw_offer.map(Side::name))
            .bind(view.rematch_offer.map(Side::name))
            .bind(view.seats[Side::First].offers_from as i64)
            .bind(view.seats[Side::Second].offers_from as i64)
            .bind(view.next_game.map(String::from));
    }
    query.execute(&mut **tx).await?;
    Ok(())
}

/// The row stays as it is, for an operator to look at, but is no longer found.
pub async fn set_aside(db: &mut Db, game: &Unreadable) -> Result<()> {
    const SQL: &str = "UPDATE games SET fault = $2, deadline = NULL WHERE id = $1";
    sqlx::query(SQL).bind(&game.id).bind(game.reason.replace('\0', "")).execute(db).await?;
    Ok(())
}

/// Changes nothing, but fails or waits where storing a move would.
pub async fn check_writable(db: &mut Db) -> Result<()> {
    sqlx::query("UPDATE games SET revision = revision WHERE id = ''").execute(db).await?;
    Ok(())
}
