//! Finished games by player: histories, standings and ratings.

use std::cmp::Ordering;

use rules::{Variant, clock::Timestamp};

use super::{Db, PlayerId, columns::parsed};
use crate::{
    server::failure::Result,
    wire::{GameKind, HistoryPlace, Leader, Standing},
};

const KINDS: [(GameKind, &str); 3] =
    [(GameKind::Rated, "rated"), (GameKind::Unrated, "unrated"), (GameKind::Zen, "zen")];

pub struct PlayerResult {
    pub player: PlayerId,
    pub place: HistoryPlace,
    pub variant: Variant,
    pub kind: GameKind,
    /// `Greater` for a win, and `None` for an abandoned game.
    pub score: Option<Ordering>,
    pub rating_after: Option<i32>,
}

pub async fn add(db: &mut Db, result: PlayerResult) -> Result<()> {
    const RESULT: &str = "INSERT INTO results (player, variant, rating, game, ended_at, number)
        VALUES ($1, $2, $3, $4, $5, 1 + COALESCE((SELECT MAX(number) FROM results WHERE player = $1), 0))";
    const STANDING: &str = "INSERT INTO standings (player, variant, rating, kind, wins, draws, losses)
        VALUES ($1, $2, $3, $4, $5, $6, $7)
        ON CONFLICT (player, variant, kind) DO UPDATE SET rating = excluded.rating,
        wins = standings.wins + excluded.wins,
            draws = standings.draws + excluded.draws, losses = standings.losses + excluded.losses";
    let PlayerResult { player, place, variant, kind, score, rating_after } = result;
    let query = |sql| sqlx::query(sql).bind(player).bind(variant.key).bind(rating_after.map(i64::from));
    query(RESULT).bind(place.game.as_str()).bind(place.ended_at.0).execute(&mut *db).await?;
    let Some(score) = score else { return Ok(()) };
    query(STANDING)
        .bind(KINDS[kind as usize].1)
        .bind(i64::from(score.is_gt()))
        .bind(i64::from(score.is_eq()))
        .bind(i64::from(score.is_lt()))
        .execute(db)
        .await?;
    Ok(())
}

/// When the result ended that has this many later ones.
pub async fn ended_at(db: &mut Db, player: PlayerId, later: i64) -> Result<Option<Timestamp>> {
    const SQL: &str = "SELECT ended_at FROM results WHERE player = $1
        ORDER BY number DESC, ended_at DESC LIMIT 1 OFFSET $2";
    Ok(sqlx::query_scalar(SQL).bind(player).bind(later).fetch_optional(db).await?.map(Timestamp))
}

pub async fn rating(db: &mut Db, player: PlayerId, variant: Variant) -> Result<Option<i32>> {
    const SQL: &str = "SELECT rating FROM standings WHERE player = $1 AND variant = $2 AND kind = 'rated'";
    let rating: Option<i64> =
        sqlx::query_scalar(SQL).bind(player).bind(variant.key).fetch_optional(db).await?;
    Ok(rating.map(|rating| rating as i32))
}

#[derive(sqlx::FromRow)]
struct StandingRow {
    name: String,
    variant: String,
    kind: String,
    rating: Option<i64>,
    wins: i64,
    draws: i64,
    losses: i64,
}

impl StandingRow {
    fn into_leader(self) -> Result<Leader> {
        let standing = Standing {
            variant: parsed(&self.variant)?,
            kind: KINDS
                .into_iter()
                .find(|(_, name)| *name == self.kind)
                .map_or(GameKind::Unrated, |(kind, _)| kind),
            rating: self.rating.map(|rating| rating as i32),
            wins: self.wins as u32,
            draws: self.draws as u32,
            losses: self.losses as u32,
        };
        Ok(Leader { name: self.name, standing })
    }
}

pub async fn standings(db: &mut Db, player: PlayerId) -> Result<Vec<Standing>> {
    const SQL: &str = "SELECT p.name, s.* FROM standings s JOIN players p ON p.id = s.player
        WHERE s.player = $1 ORDER BY s.variant, s.kind";
    let rows: Vec<StandingRow> = sqlx::query_as(SQL).bind(player).fetch_all(db).await?;
    rows.into_iter().map(|row| Ok(row.into_leader()?.standing)).collect()
}

pub async fn leaders(db: &mut Db, variant: Variant, count: i64) -> Result<Vec<Leader>> {
    const SQL: &str = "SELECT p.name, s.* FROM standings s JOIN players p ON p.id = s.player
        WHERE s.variant = $1 AND s.rating IS NOT NULL ORDER BY s.rating DESC, s.wins DESC, s.player DESC LIMIT $2";
    let rows: Vec<StandingRow> = sqlx::query_as(SQL).bind(variant.key).bind(count).fetch_all(db).await?;
    rows.into_iter().map(StandingRow::into_leader).collect()
}

/// Newest first.
pub async fn latest_ratings(
    db: &mut Db,
    player: PlayerId,
    variant: Variant,
    count: usize,
) -> Result<Vec<i32>> {
    const SQL: &str = "SELECT rating FROM results WHERE player = $1 AND variant = $2 AND rating IS NOT NULL
        ORDER BY number DESC, ended_at DESC LIMIT $3";
    let ratings: Vec<i64> =
        sqlx::query_scalar(SQL).bind(player).bind(variant.key).bind(count as i64).fetch_all(db).await?;
    Ok(ratings.into_iter().map(|rating| rating as i32).collect())
}

/// The latest to be stored come first.
pub async fn history(
    db: &mut Db,
    player: PlayerId,
    before: Option<HistoryPlace>,
    count: usize,
) -> Result<Vec<HistoryPlace>> {
    const NUMBER: &str = "SELECT number FROM results WHERE player = $1 AND game = $2";
    const PAGE: &str =
        "SELECT ended_at, game FROM results WHERE player = $1 AND (number, ended_at, game) < ($2, $3, $4)
        ORDER BY number DESC, ended_at DESC, game DESC LIMIT $5";
    let page = sqlx::query_as(PAGE).bind(player);
    let page = match before {
        None => page.bind(i64::MAX).bind(i64::MAX).bind(""),
        Some(HistoryPlace { ended_at, game }) => {
            let number = sqlx::query_scalar(NUMBER).bind(player).bind(game.as_str());
            let number: Option<i64> = number.fetch_optional(&mut *db).await?;
            page.bind(number.unwrap_or(0)).bind(ended_at.0).bind(String::from(game))
        }
    };
    let rows: Vec<(i64, String)> = page.bind(count as i64).fetch_all(db).await?;
    let place = |(ended_at, game): (i64, String)| {
        Ok(HistoryPlace { ended_at: Timestamp(ended_at), game: parsed(&game)? })
    };
    rows.into_iter().map(place).collect()
}
