//! Outages stop the clocks. Every write leaves the time in one row, so a gap there is a time in
//! which no server could take a move, and it is credited before anything else is written.

use std::time::Duration;

use rules::clock::Timestamp;
use sqlx::AnyPool;

use super::{NodeId, Tx, presence::LEASE};
use crate::server::{Result, events::Event, time::Time};

/// Sweeps come every second. A longer silence than this is an outage.
const LONGEST_GAP: Duration = Duration::from_millis(2500);
/// For pages to reconnect in, before their clocks run again.
const GRACE: Duration = Duration::from_secs(5);

pub async fn begin(
    pool: &AnyPool,
    time: &Time,
    node: NodeId,
    is_shared: bool,
    idle_since: Option<i64>,
) -> Result<Tx> {
    let mut transaction = pool.begin_with(if is_shared { "BEGIN" } else { "BEGIN IMMEDIATE" }).await?;
    let last: Option<i64> = if is_shared {
        const LOCK: &str = "SELECT beat_at, (EXTRACT(EPOCH FROM clock_timestamp()) * 1000)::BIGINT \
            FROM (SELECT beat_at FROM heartbeat FOR UPDATE) AS locked";
        let (last, now) = sqlx::query_as(LOCK).fetch_one(&mut *transaction).await?;
        time.follow(Timestamp(now));
        last
    } else {
        sqlx::query_scalar("SELECT beat_at FROM heartbeat").fetch_one(&mut *transaction).await?
    };
    let now = time.now();
    let mut tx = Tx { transaction, now, node, events: Vec::new() };
    sqlx::query("UPDATE heartbeat SET beat_at = $1").bind(now.0).execute(&mut *tx).await?;

    // The start of the first server ends an outage, however short.
    let is_restart = last == idle_since;
    // A clock that was set back is a gap too.
    if let Some(last) =
        last.filter(|last| is_restart || u128::from(last.abs_diff(now.0)) > LONGEST_GAP.as_millis())
    {
        credit(&mut tx, last, if is_restart { Timestamp(0) } else { now + LEASE }).await?;
    }
    Ok(tx)
}

/// Pauses every running clock at `last`, and resumes it after the grace.
async fn credit(tx: &mut Tx, last: i64, leases_until: Timestamp) -> Result<()> {
    const RESUME: &str = "UPDATE games SET
            spent_ms = spent_ms + CASE WHEN running_since < $1 THEN $1 - running_since ELSE 0 END,
            deadline = $2 + deadline - CASE WHEN running_since < $1 THEN $1 ELSE running_since END,
            running_since = $2,
            revision = revision + 1
        WHERE deadline IS NOT NULL";
    let resumes = tx.now + GRACE;
    let games = sqlx::query(RESUME).bind(last).bind(resumes.0).execute(&mut **tx).await?.rows_affected();
    sqlx::query("UPDATE nodes SET expires_at = $1").bind(leases_until.0).execute(&mut **tx).await?;
    if games > 0 {
        tracing::info!(milliseconds = tx.now.0 - last, games, "crediting an outage");
        metrics::counter!("zen2play_outages_total").increment(1);
        tx.emit(Event::Resync);
    }
    Ok(())
}
