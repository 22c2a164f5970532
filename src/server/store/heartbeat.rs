//! The one row that every write begins with. It puts all writes in one order, and a gap in its
//! beats is a time in which no server could take a move.

use std::time::Duration;

use rules::clock::Timestamp;

use super::{Db, presence, tx::Tx};
use crate::server::{
    events::Event,
    failure::Result,
    time::{PlayTime, Stall, Time},
};

/// Sweeps come every second. A longer silence than this is an outage.
const LONGEST_GAP: Duration = Duration::from_millis(2500);
/// Pages hear of a shorter stall with their game's next change. Telling them all would cause another.
const SHORTEST_OUTAGE: Duration = Duration::from_secs(1);

#[derive(sqlx::FromRow)]
struct HeartbeatRow {
    beat_at: Option<i64>,
    paused_at: i64,
    resumes_at: i64,
    outages: i64,
    database_time: Option<i64>,
}

/// Begins the transaction, and returns the last beat.
pub(super) async fn lock(tx: &mut Tx, time: &Time, is_shared: bool) -> Result<Option<Timestamp>> {
    const SQLITE: [&str; 2] = ["BEGIN IMMEDIATE", "SELECT *, NULL AS database_time FROM heartbeat"];
    const POSTGRES: [&str; 2] = [
        "BEGIN",
        "SELECT *, (EXTRACT(EPOCH FROM clock_timestamp()) * 1000)::BIGINT AS database_time
            FROM (SELECT * FROM heartbeat FOR UPDATE) AS locked",
    ];
    let [begin, select] = if is_shared { POSTGRES } else { SQLITE };
    sqlx::query(begin).execute(&mut **tx).await?;
    let row: HeartbeatRow = sqlx::query_as(select).fetch_one(&mut **tx).await?;
    if let Some(now) = row.database_time {
        time.follow(Timestamp(now));
    }
    tx.now = time.now();
    tx.play_time = PlayTime { paused_at: Timestamp(row.paused_at), resumes_at: Timestamp(row.resumes_at) };
    tx.outages = row.outages;
    sqlx::query("UPDATE heartbeat SET beat_at = $1").bind(tx.now.0).execute(&mut **tx).await?;
    Ok(row.beat_at.map(Timestamp))
}

/// Takes the gap since the last beat, and what this node `noticed`, out of play time.
/// The start of the first server ends an outage, however short.
pub(super) async fn credit(
    tx: &mut Tx,
    last_beat: Timestamp,
    is_restart: bool,
    noticed: Option<Stall>,
) -> Result<()> {
    let was_silent = tx.now.since(last_beat) > LONGEST_GAP;
    let was_set_back = last_beat.since(tx.now) > LONGEST_GAP;
    let gap = (is_restart || was_silent || was_set_back).then(|| Stall::with_grace(last_beat, tx.now));
    if gap.is_some() {
        // No node could renew its lease meanwhile. After a restart there is none left that could.
        let renewed_at = if is_restart { Timestamp(0) } else { tx.now };
        presence::set_all_leases(tx, renewed_at).await?;
    }
    if let Some(gap) = gap.filter(|_| was_set_back) {
        // Times from before and after the step do not compare.
        return record(tx, gap, true).await;
    }
    match gap.map(|gap| gap.joined(noticed)).or(noticed) {
        Some(stall) => pause(tx, stall).await,
        None => Ok(()),
    }
}

/// Stops every clock for the length of the stall.
pub async fn pause(tx: &mut Tx, stall: Stall) -> Result<()> {
    // A move that is still waiting must not be charged up to the beginning of the pause.
    let stall = Stall { since: stall.since.min(tx.judged_at), ..stall };
    let uncredited = stall.until.since(stall.since.max(tx.play_time.resumes_at));
    record(tx, stall, uncredited >= SHORTEST_OUTAGE).await
}

async fn record(tx: &mut Tx, stall: Stall, is_outage: bool) -> Result<()> {
    tx.play_time = tx.play_time.without(stall, tx.now);
    if is_outage {
        tracing::info!(since = stall.since.0, until = stall.until.0, "the clocks stand still for an outage");
        metrics::counter!("zen2play_outages_total").increment(1);
        tx.outages += 1;
        tx.emit(Event::Resync);
    }
    sqlx::query("UPDATE heartbeat SET paused_at = $1, resumes_at = $2, outages = $3")
        .bind(tx.play_time.paused_at.0)
        .bind(tx.play_time.resumes_at.0)
        .bind(tx.outages)
        .execute(&mut **tx)
        .await?;
    Ok(())
}

pub async fn check(db: &mut Db) -> Result<()> {
    sqlx::query("SELECT beat_at FROM heartbeat").fetch_one(db).await?;
    Ok(())
}
