//! Whole games, with their moves as text. Nothing here replays them.

use anyhow::Context;
use futures_util::TryStreamExt;
use rules::{
    BySide, GameText, Outcome, Side,
    clock::{Clock, Timestamp},
};
use sqlx::{FromRow, Row, any::AnyRow};

use crate::{
    server::{
        failure::Result,
        store::{
            Db, PlayerId,
            columns::{among, parsed, person, time_control},
            tx::Tx,
        },
        time::PlayTime,
    },
    wire::{GameId, GameView, SeatView},
};

pub struct StoredGame {
    /// Without what follows from the site's rules: the changes of rating, and a rematch's terms.
    pub view: GameView,
    /// Zen's side has none.
    pub players: BySide<Option<PlayerId>>,
}

impl StoredGame {
    pub fn side_of(&self, player: PlayerId) -> Option<Side> {
        self.players.side_of(&Some(player))
    }
}

/// A row that this program would not have written.
#[derive(Clone)]
pub struct Unreadable {
    pub id: String,
    pub reason: String,
}

#[derive(FromRow)]
struct GameRow {
    id: String,
    revision: i64,
    variant: String,
    minutes: Option<i64>,
    level: Option<String>,
    rated: i64,
    moves: String,
    outcome: Option<String>,
    spent_ms: i64,
    running_since: Option<i64>,
    draw_offer: Option<String>,
    rematch_offer: Option<String>,
    next_game: Option<String>,
    started_at: i64,
    assisted: i64,
    paused_at: i64,
    resumes_at: i64,
    outages: i64,
}

/// The columns that each side has.
struct SideColumns {
    player: Option<PlayerId>,
    banked_ms: u32,
    seat: SeatView,
}

impl SideColumns {
    fn read(row: &AnyRow, side: Side, level: Option<&str>) -> anyhow::Result<SideColumns> {
        macro_rules! column {
            ($name:literal as $kind:ty) => {
                row.try_get::<$kind, _>(BySide([concat!("first_", $name), concat!("second_", $name)])[side])?
            };
        }
        let kind = column!("kind" as Option<String>);
        let seat = SeatView {
            person: person(kind.as_deref(), column!("name" as Option<String>), level)?,
            rating: column!("rating" as Option<i64>).map(i32::try_from).transpose()?,
            rating_change: None,
            connected: column!("connections" as i64) > 0,
            offers_from: column!("offers_from" as i64).try_into()?,
        };
        let banked_ms = column!("banked_ms" as i64).try_into()?;
        Ok(SideColumns { player: column!("player" as Option<PlayerId>), banked_ms, seat })
    }
}

fn read_game(columns: &AnyRow) -> anyhow::Result<StoredGame> {
    let row = GameRow::from_row(columns)?;
    let first = SideColumns::read(columns, Side::First, row.level.as_deref())?;
    let second = SideColumns::read(columns, Side::Second, row.level.as_deref())?;
    let game = GameText::from_usual_start(parsed(&row.variant)?, row.moves);
    let stored_clock = Clock {
        banked_ms: BySide([first.banked_ms, second.banked_ms]),
        ply: game.ply().try_into()?,
        spent_ms: row.spent_ms.try_into()?,
        running_since: row.running_since.map(Timestamp),
    };
    let play_time = PlayTime { paused_at: Timestamp(row.paused_at), resumes_at: Timestamp(row.resumes_at) };
    let is_between_people = first.player.is_some() && second.player.is_some();
    let view = GameView {
        id: parsed(&row.id)?,
        // An outage changes the clock that is shown.
        revision: row.revision.saturating_add(row.outages).try_into()?,
        game,
        minutes: row.minutes.map(time_control).transpose()?,
        rated: row.rated != 0,
        seats: BySide([first.seat, second.seat]),
        clock: is_between_people.then(|| play_time.show(stored_clock)),
        outcome: row.outcome.as_deref().map(parsed).transpose()?,
        draw_offer: row.draw_offer.as_deref().and_then(Side::named),
        rematch_offer: row.rematch_offer.as_deref().and_then(Side::named),
        rematch_rated: false,
        next_game: row.next_game.as_deref().map(parsed).transpose()?,
        started_at: Timestamp(row.started_at),
        assisted: row.assisted != 0,
    };
    Ok(StoredGame { view, players: BySide([first.player, second.player]) })
}

fn unreadable(row: &AnyRow, error: anyhow::Error) -> Unreadable {
    Unreadable { id: row.try_get("id").unwrap_or_default(), reason: format!("{error:#}") }
}

pub async fn find(db: &mut Db, id: GameId) -> Result<Option<std::result::Result<StoredGame, Unreadable>>> {
    Ok(find_all(db, &[id]).await?.pop())
}

/// In no order, and without those that are set aside.
pub async fn find_all(
    db: &mut Db,
    ids: &[GameId],
) -> Result<Vec<std::result::Result<StoredGame, Unreadable>>> {
    const SQL: &str = "SELECT g.*, h.paused_at, h.resumes_at, h.outages,
            f.kind AS first_kind, f.name AS first_name, s.kind AS second_kind, s.name AS second_name,
            (SELECT COUNT(*) FROM connections WHERE player = g.first_player AND game = g.id) AS first_connections,
            (SELECT COUNT(*) FROM connections WHERE player = g.second_player AND game = g.id) AS second_connections
        FROM games g CROSS JOIN (SELECT * FROM heartbeat LIMIT 1) AS h
            LEFT JOIN players f ON f.id = g.first_player LEFT JOIN players s ON s.id = g.second_player
        WHERE g.fault IS NULL AND g.id IN";
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let rows = among(SQL, ids).fetch_all(db).await?;
    Ok(rows.iter().map(|row| read_game(row).map_err(|error| unreadable(row, error))).collect())
}

/// The ids of live games whose time had run out by then, as they are stored.
pub async fn overdue(tx: &mut Tx, by: Timestamp, most: usize) -> Result<Vec<String>> {
    const SQL: &str =
        "SELECT id FROM games WHERE deadline IS NOT NULL AND deadline <= $1 ORDER BY deadline LIMIT $2";
    let query = sqlx::query_scalar(SQL).bind(tx.play_time.at(by).0).bind(most as i64);
    Ok(query.fetch_all(&mut **tx).await?)
}

/// Goes through the moves of every game, in a database of any released schema, and collects those that fail.
pub async fn each_text(
    db: &mut Db,
    check: impl Fn(&GameText) -> anyhow::Result<()>,
) -> anyhow::Result<Vec<Unreadable>> {
    let check_row = |row: &AnyRow| {
        let outcome: Option<&str> = row.try_get("outcome")?;
        outcome.map(parsed::<Outcome>).transpose()?;
        check(&GameText::from_usual_start(parsed(row.try_get("variant")?)?, row.try_get("moves")?))
    };
    let mut rows = sqlx::query("SELECT id, variant, moves, outcome FROM games").fetch(db);
    let mut failed = Vec::new();
    while let Some(row) = rows.try_next().await.context("the games cannot be read")? {
        failed.extend(check_row(&row).err().map(|error| unreadable(&row, error)));
    }
    Ok(failed)
}
