//! What a list needs of a game, which is never its moves.

use rules::{
    BySide, Outcome, Side, Variant,
    clock::{TimeControl, Timestamp},
};
use sqlx::{FromRow, Row, any::AnyRow};

use crate::{
    server::{
        failure::Result,
        store::{
            Db, PlayerId,
            columns::{among, parsed, person, time_control},
        },
    },
    wire::{GameId, Person},
};

pub struct Summary {
    pub id: GameId,
    pub variant: Variant,
    pub minutes: Option<TimeControl>,
    pub rated: bool,
    pub assisted: bool,
    pub people: BySide<Person>,
    pub outcome: Option<Outcome>,
    pub rematch_offer: Option<Side>,
    players: BySide<Option<PlayerId>>,
}

impl Summary {
    pub fn side_of(&self, player: PlayerId) -> Option<Side> {
        self.players.side_of(&Some(player))
    }
}

#[derive(FromRow)]
struct SummaryRow {
    id: String,
    variant: String,
    minutes: Option<i64>,
    level: Option<String>,
    rated: i64,
    assisted: i64,
    outcome: Option<String>,
    rematch_offer: Option<String>,
    first_player: Option<i64>,
    second_player: Option<i64>,
    first_kind: Option<String>,
    first_name: Option<String>,
    second_kind: Option<String>,
    second_name: Option<String>,
}

macro_rules! select_summaries {
    ($from:literal, $rest:literal) => {
        concat!(
            "SELECT g.id, g.variant, g.minutes, g.level, g.rated, g.assisted, g.outcome, g.rematch_offer,
                g.first_player, g.second_player,
                f.kind AS first_kind, f.name AS first_name, s.kind AS second_kind, s.name AS second_name
            FROM ",
            $from,
            " LEFT JOIN players f ON f.id = g.first_player LEFT JOIN players s ON s.id = g.second_player ",
            $rest
        )
    };
}

fn read_summary(columns: &AnyRow) -> anyhow::Result<Summary> {
    let row = SummaryRow::from_row(columns)?;
    let first = person(row.first_kind.as_deref(), row.first_name, row.level.as_deref())?;
    let second = person(row.second_kind.as_deref(), row.second_name, row.level.as_deref())?;
    Ok(Summary {
        id: parsed(&row.id)?,
        variant: parsed(&row.variant)?,
        minutes: row.minutes.map(time_control).transpose()?,
        rated: row.rated != 0,
        assisted: row.assisted != 0,
        people: BySide([first, second]),
        outcome: row.outcome.as_deref().map(parsed).transpose()?,
        rematch_offer: row.rematch_offer.as_deref().and_then(Side::named),
        players: BySide([row.first_player, row.second_player]),
    })
}

/// One row that cannot be read must not take a whole list with it.
fn readable(rows: Vec<AnyRow>) -> Vec<Summary> {
    let read = |row: &AnyRow| {
        let game: &str = row.try_get("id").unwrap_or_default();
        let log =
            |error: &anyhow::Error| tracing::error!(game, %error, "a list leaves out an unreadable game");
        read_summary(row).inspect_err(log).ok()
    };
    rows.iter().filter_map(read).collect()
}

/// In no order.
pub async fn summaries(db: &mut Db, ids: &[GameId]) -> Result<Vec<Summary>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    Ok(readable(among(select_summaries!("games g", "WHERE g.id IN"), ids).fetch_all(db).await?))
}

pub async fn latest_live(db: &mut Db, count: i64) -> Result<Vec<Summary>> {
    const SQL: &str = select_summaries!(
        "(SELECT * FROM seats ORDER BY taken_at DESC LIMIT $1) AS seat
            JOIN games g ON g.id = seat.game AND g.first_player = seat.player",
        "ORDER BY g.started_at DESC, g.id"
    );
    Ok(readable(sqlx::query(SQL).bind(2 * count).fetch_all(db).await?))
}

/// The rated games that two players have started since then, without those that ended as `uncounted`.
pub async fn rated_between(
    db: &mut Db,
    [one, other]: [PlayerId; 2],
    since: Timestamp,
    uncounted: Outcome,
) -> Result<i64> {
    const SQL: &str = "SELECT COUNT(*) FROM games
        WHERE rated = 1 AND first_player IN ($1, $2) AND second_player IN ($1, $2)
            AND started_at > $3 AND COALESCE(outcome, '') <> $4";
    let query = sqlx::query_scalar(SQL).bind(one).bind(other).bind(since.0).bind(uncounted.to_string());
    Ok(query.fetch_one(db).await?)
}
