//! Finished games by player: histories, standings and ratings.

use std::cmp::Ordering;

use rules::{Variant, clock::Timestamp};

use super::{
    Db, PlayerId,
    games::{Row, StoredGame, select_games},
    parsed,
};
use crate::{
    api::{GameKind, HistoryPlace, Leader, Standing},
    server::Result,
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

pub async fn add(
    db: &mut Db,
    PlayerResult { player, place, variant, kind, score, rating_after }: PlayerResult,
) -> Result<()> {
    const RESULT: &str =
        "INSERT INTO results (player, variant, rating, game, ended_at) VALUES ($1, $2, $3, $4, $5)";
    const STANDING: &str = "INSERT INTO standings (player, variant, rating, kind, wins, draws, losses) VALUES ($1, $2, $3, $4, $5, $6, $7)
        ON CONFLICT (player, variant, kind) DO UPDATE SET rating = excluded.rating, wins = standings.wins + excluded.wins,
            draws = standings.draws + excluded.draws, losses = standings.losses + excluded.losses";
    let query = |sql| sqlx::query(sql).bind(player).bind(variant.key).bind(rating_after.map(i64::from));
    query(RESULT).bind(place.game.as_str()).bind(place.ended_at.0).execute(&mut *db).await?;
    if let Some(score) = score {
        let counts =
            [Ordering::Greater, Ordering::Equal, Ordering::Less].map(|each| i64::from(each == score));
        counts
            .into_iter()
            .fold(query(STANDING).bind(KINDS[kind as usize].1), |query, count| query.bind(count))
            .execute(db)
            .await?;
    }
    Ok(())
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
    const SQL: &str = "SELECT p.name, s.* FROM standings s JOIN players p ON p.id = s.player WHERE s.player = $1 ORDER BY s.variant, s.kind";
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
    const SQL: &str = "SELECT rating FROM results WHERE player = $1 AND variant = $2 AND rating IS NOT NULL ORDER BY ended_at DESC LIMIT $3";
    let ratings: Vec<i64> =
        sqlx::query_scalar(SQL).bind(player).bind(variant.key).bind(count as i64).fetch_all(db).await?;
    Ok(ratings.into_iter().map(|rating| rating as i32).collect())
}

#[derive(sqlx::FromRow)]
struct HistoryRow {
    #[sqlx(flatten)]
    game: Row,
    ended_at: i64,
}

/// Newest first.
pub async fn history(
    db: &mut Db,
    player: PlayerId,
    before: Option<HistoryPlace>,
    count: usize,
) -> Result<Vec<(HistoryPlace, StoredGame)>> {
    const SQL: &str = select_games!(
        ", r.ended_at",
        "(SELECT game, ended_at FROM results WHERE player = $1 AND (ended_at, game) < ($2, $3)
            ORDER BY ended_at DESC, game DESC LIMIT $4) AS r JOIN games g ON g.id = r.game",
        "ORDER BY r.ended_at DESC, r.game DESC"
    );
    let (ended_at, game) =
        before.map_or((i64::MAX, String::new()), |place| (place.ended_at.0, place.game.into()));
    let rows: Vec<HistoryRow> =
        sqlx::query_as(SQL).bind(player).bind(ended_at).bind(game).bind(count as i64).fetch_all(db).await?;
    let placed = |row: HistoryRow| {
        let game = row.game.into_game()?;
        Ok((HistoryPlace { ended_at: Timestamp(row.ended_at), game: game.view.id }, game))
    };
    rows.into_iter().map(placed).collect()
}
