use anyhow::Context;
use rules::{
    BySide, Game, Position, Side,
    clock::{Clock, Timestamp},
};
use sqlx::AssertSqlSafe;

use super::{Db, PlayerId, Tx, padded, parsed, placeholders, players, time_control};
use crate::{
    api::{GameId, GameView, Person, SeatView},
    server::{Failure, Result, games::ratings},
};

/// Bounds one sweep, so that moves never wait long behind it.
const OVERDUE_PER_SWEEP: i64 = 500;

pub struct StoredGame {
    pub view: GameView,
    /// Zen's side has none.
    pub players: BySide<Option<PlayerId>>,
}

impl StoredGame {
    pub fn side_of(&self, player: PlayerId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.players[side] == Some(player))
    }
}

#[derive(sqlx::FromRow)]
pub(super) struct Row {
    id: String,
    revision: i64,
    variant: String,
    minutes: Option<i64>,
    origin: String,
    rated: i64,
    first_player: Option<i64>,
    second_player: Option<i64>,
    first_rating: Option<i64>,
    second_rating: Option<i64>,
    moves: String,
    outcome: Option<String>,
    first_banked_ms: i64,
    second_banked_ms: i64,
    spent_ms: i64,
    running_since: Option<i64>,
    draw_offer: Option<String>,
    rematch_offer: Option<String>,
    next_game: Option<String>,
    started_at: i64,
    first_kind: Option<String>,
    first_name: Option<String>,
    first_connections: i64,
    second_kind: Option<String>,
    second_name: Option<String>,
    second_connections: i64,
}

/// A query for [`Row`]s, with more columns, the tables up to `games g`, and the rest of the query.
macro_rules! select_games {
    ($columns:literal, $from:literal, $rest:literal) => {
        concat!(
            "SELECT g.*, f.kind AS first_kind, f.name AS first_name, s.kind AS second_kind, s.name AS second_name,
                (SELECT COUNT(*) FROM connections WHERE player = g.first_player AND game = g.id) AS first_connections,
                (SELECT COUNT(*) FROM connections WHERE player = g.second_player AND game = g.id) AS second_connections",
            $columns, " FROM ", $from,
            " LEFT JOIN players f ON f.id = g.first_player LEFT JOIN players s ON s.id = g.second_player ", $rest
        )
    };
}
pub(super) use select_games;

impl Row {
    pub(super) fn into_game(self) -> Result<StoredGame> {
        let game = Game::replay(Position::start(parsed(&self.variant)?), &self.moves)
            .context("a stored game does not replay")?;
        let (outcome, rated) = (self.outcome.as_deref().map(parsed).transpose()?, self.rated != 0);
        let seat =
            |side, kind: Option<String>, name, rating: Option<i64>, connections: i64| -> Result<SeatView> {
                Ok(SeatView {
                    person: kind.map_or_else(
                        || parsed(&self.origin).map(Person::Zen),
                        |kind| Ok(players::person(&kind, name)),
                    )?,
                    rating: rating.map(|rating| rating as i32),
                    rating_change: outcome
                        .filter(|_| rated)
                        .and_then(|outcome| ratings::change(outcome, side)),
                    connected: connections > 0,
                })
            };
        let seats = BySide([
            seat(Side::First, self.first_kind, self.first_name, self.first_rating, self.first_connections)?,
            seat(
                Side::Second,
                self.second_kind,
                self.second_name,
                self.second_rating,
                self.second_connections,
            )?,
        ]);
        let clock = self.first_player.and(self.second_player).map(|_| Clock {
            banked_ms: BySide([self.first_banked_ms as u32, self.second_banked_ms as u32]),
            ply: game.ply() as u32,
            spent_ms: self.spent_ms as u32,
            running_since: self.running_since.map(Timestamp),
        });
        let side =
            |name: Option<String>| Side::BOTH.into_iter().find(|side| name.as_deref() == Some(side.name()));
        let view = GameView {
            id: parsed(&self.id)?,
            revision: self.revision as u32,
            game,
            minutes: self.minutes.map(time_control).transpose()?,
            rated,
            seats,
            clock,
            outcome,
            draw_offer: side(self.draw_offer),
            rematch_offer: side(self.rematch_offer),
            rematch_rated: false,
            next_game: self.next_game.as_deref().map(parsed).transpose()?,
            started_at: Timestamp(self.started_at),
        };
        Ok(StoredGame { view, players: BySide([self.first_player, self.second_player]) })
    }
}

pub async fn find(db: &mut Db, id: GameId) -> Result<Option<StoredGame>> {
    rows(db, &[id]).await?.pop().map(Row::into_game).transpose()
}

/// Leaves out a game that cannot be read, so that it does not hold up the others.
pub async fn find_all(db: &mut Db, ids: &[GameId]) -> Result<Vec<StoredGame>> {
    Ok(rows(db, ids).await?.into_iter().flat_map(|row| row.into_game().map_err(Failure::public)).collect())
}

async fn rows(db: &mut Db, ids: &[GameId]) -> Result<Vec<Row>> {
    let sql =
        format!("{} IN {}", select_games!("", "games g", "WHERE g.id"), placeholders(1, padded(ids).count()));
    Ok(padded(ids)
        .fold(sqlx::query_as(AssertSqlSafe(sql)), |query, id| query.bind(id.as_str()))
        .fetch_all(db)
        .await?)
}

pub struct NewGame {
    pub id: GameId,
    pub variant: rules::Variant,
    pub minutes: Option<rules::clock::TimeControl>,
    /// `queue`, `arranged`, or Zen's level.
    pub origin: &'static str,
    pub rated: bool,
    pub players: BySide<Option<PlayerId>>,
    pub ratings: BySide<Option<i32>>,
    pub started_at: Timestamp,
}

/// Stores a game before its first move, with its clock still to be set.
pub async fn add(db: &mut Db, new: NewGame) -> Result<StoredGame> {
    const SQL: &str =
        "INSERT INTO games (id, variant, minutes, origin, rated, first_player, second_player, first_rating,
            second_rating, started_at, revision, moves, first_banked_ms, second_banked_ms, spent_ms)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, 0, '', 0, 0, 0)";
    let minutes = new.minutes.map(|time| i64::from(time.minutes()));
    let query = sqlx::query(SQL)
        .bind(new.id.as_str())
        .bind(new.variant.key)
        .bind(minutes)
        .bind(new.origin)
        .bind(i64::from(new.rated));
    let query = new
        .players
        .0
        .into_iter()
        .chain(new.ratings.0.map(|rating| rating.map(i64::from)))
        .fold(query, |query, number| query.bind(number));
    query.bind(new.started_at.0).execute(&mut *db).await?;
    Ok(find(db, new.id).await?.context("a game just stored is missing")?)
}

pub async fn update_all(db: &mut Db, views: &[&GameView]) -> Result<()> {
    const COLUMNS: [&str; 12] = [
        "id",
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
        "next_game",
    ];
    if views.is_empty() {
        return Ok(());
    }
    let (names, rows) = (COLUMNS.join(", "), placeholders(padded(views).count(), COLUMNS.len()));
    let changes =
        COLUMNS[1..].iter().map(|column| format!("{column} = fresh.{column}")).collect::<Vec<_>>().join(", ");
    let sql = format!(
        "WITH fresh ({names}) AS (VALUES {rows}) UPDATE games SET {changes} FROM fresh WHERE games.id = fresh.id"
    );
    let query = padded(views).fold(sqlx::query(AssertSqlSafe(sql)), |query, view| {
        let of_clock = |field: fn(Clock) -> u32| i64::from(view.clock.map_or(0, field));
        query
            .bind(view.id.as_str())
            .bind(i64::from(view.revision))
            .bind(view.game.moves_text())
            .bind(view.outcome.map(|outcome| outcome.to_string()))
            .bind(of_clock(|clock| clock.banked_ms[Side::First]))
            .bind(of_clock(|clock| clock.banked_ms[Side::Second]))
            .bind(of_clock(|clock| clock.spent_ms))
            .bind(view.clock.and_then(|clock| clock.running_since).map(|since| since.0))
            .bind(view.clock.and_then(|clock| clock.deadline()).map(|deadline| deadline.0))
            .bind(view.draw_offer.map(Side::name))
            .bind(view.rematch_offer.map(Side::name))
            .bind(view.next_game.map(String::from))
    });
    query.execute(db).await?;
    Ok(())
}

pub async fn overdue(tx: &mut Tx) -> Result<Vec<GameId>> {
    const SQL: &str =
        "SELECT id FROM games WHERE deadline IS NOT NULL AND deadline <= $1 ORDER BY deadline LIMIT $2";
    let ids: Vec<String> =
        sqlx::query_scalar(SQL).bind(tx.now.0).bind(OVERDUE_PER_SWEEP).fetch_all(&mut **tx).await?;
    ids.iter().map(|id| parsed(id)).collect()
}

pub async fn latest_live(db: &mut Db, count: i64) -> Result<Vec<StoredGame>> {
    const SQL: &str = select_games!(
        "",
        "(SELECT * FROM seats ORDER BY taken_at DESC LIMIT $1) AS seat JOIN games g ON g.id = seat.game AND g.first_player = seat.player",
        "ORDER BY g.started_at DESC, g.id"
    );
    let rows: Vec<Row> = sqlx::query_as(SQL).bind(2 * count).fetch_all(db).await?;
    rows.into_iter().map(Row::into_game).collect()
}

/// The rated games that two players have arranged since then. An abandoned game is none.
pub async fn arranged_between(db: &mut Db, [one, other]: [PlayerId; 2], since: Timestamp) -> Result<i64> {
    const SQL: &str = "SELECT COUNT(*) FROM games WHERE origin = 'arranged' AND first_player IN ($1, $2) AND second_player IN ($1, $2)
        AND started_at > $3 AND rated = 1 AND COALESCE(outcome, '') <> '* abandoned'";
    Ok(sqlx::query_scalar(SQL).bind(one).bind(other).bind(since.0).fetch_one(db).await?)
}

pub async fn live_game_of(db: &mut Db, player: PlayerId) -> Result<Option<GameId>> {
    let id: Option<String> = sqlx::query_scalar("SELECT game FROM seats WHERE player = $1")
        .bind(player)
        .fetch_optional(db)
        .await?;
    id.as_deref().map(parsed).transpose()
}

pub async fn take_seat(tx: &mut Tx, player: PlayerId, game: GameId) -> Result<()> {
    const SQL: &str = "INSERT INTO seats (player, game, taken_at) VALUES ($1, $2, $3)";
    sqlx::query(SQL).bind(player).bind(game.as_str()).bind(tx.now.0).execute(&mut **tx).await?;
    Ok(())
}

pub async fn leave_seat(db: &mut Db, player: PlayerId, game: GameId) -> Result<()> {
    sqlx::query("DELETE FROM seats WHERE player = $1 AND game = $2")
        .bind(player)
        .bind(game.as_str())
        .execute(db)
        .await?;
    Ok(())
}
