use std::{collections::HashMap, time::Duration};

use anyhow::{Context, Result, ensure};
use rules::{Game, Position, Variant};
use sqlx::{AnyConnection, Connection};
use tokio::{
    process::Command,
    time::{Instant, sleep},
};
use zen2play::api::GameId;

use crate::{
    cluster::Cluster,
    seed,
    table::{Hall, Table},
};

const PACE: Duration = Duration::from_millis(100);
const BETWEEN_FAULTS: Duration = Duration::from_millis(700);
const DOWN_FOR: Duration = Duration::from_millis(300);
/// How far the time that a clock was charged may exceed the time in which servers were up.
const SLACK: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Faults {
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// With several nodes, one at a time
    #[arg(long, default_value_t = 50)]
    kills: usize,
    /// Seconds for which the database takes no writes
    #[arg(long, default_value_t = 20)]
    unwritable: u64,
    /// A shell command that restarts PostgreSQL
    #[arg(long, env = "ZEN2PLAY_TEST_POSTGRES_RESTART", value_name = "COMMAND")]
    restart: Option<String>,
}

impl Faults {
    pub async fn run(self, mut cluster: Cluster) -> Result<()> {
        let mut pairs = seed::pairs(&cluster, self.games + 1).await?;
        // One game waits through it all, to show what its clock is charged.
        let mut waiting = Table::open(pairs.pop().context("no players")?, false).await?;
        waiting.play_one().await?;
        let (started, hall) = (Instant::now(), {
            waiting.play_one().await?;
            Hall::open(pairs, PACE, true).await?
        });
        let down = self.inflict(&mut cluster).await?;
        sleep(2 * BETWEEN_FAULTS).await;

        let (mut tables, timings) = hall.close().await?;
        waiting.play_one().await?;
        let (up, mut db) = (started.elapsed() - down, cluster.connect().await?);
        const CHARGED: &str = "SELECT minutes * 60000 - first_banked_ms FROM games WHERE id = $1";
        let charged = Duration::from_millis(
            sqlx::query_scalar::<_, i64>(CHARGED).bind(waiting.id.as_str()).fetch_one(&mut db).await? as u64,
        );
        println!(
            "{} moves; service up for {up:.1?} and down for {down:.1?}; a waiting clock was charged {charged:.1?}",
            timings.len()
        );
        ensure!(charged <= up + SLACK, "a clock ran during an outage");

        tables.push(waiting);
        let ledgers = futures_util::future::try_join_all(tables.into_iter().map(Table::resign)).await?;
        audit(&mut db, ledgers.concat()).await
    }

    /// Returns for how long no move could be taken.
    async fn inflict(&self, cluster: &mut Cluster) -> Result<Duration> {
        let (mut down, nodes) = (Duration::ZERO, cluster.addresses.len());
        for node in (0..nodes).cycle().take(self.kills) {
            sleep(BETWEEN_FAULTS.mul_f32(0.5 + fastrand::f32())).await;
            cluster.kill(node).await?;
            sleep(DOWN_FOR).await;
            down += if nodes == 1 { DOWN_FOR } else { Duration::ZERO };
            cluster.revive(node).await?;
        }
        println!("killed a server {} times", self.kills);

        sleep(BETWEEN_FAULTS).await;
        let (mut db, unwritable) = (cluster.connect().await?, Duration::from_secs(self.unwritable));
        let lock = if cluster.is_sqlite() {
            "BEGIN IMMEDIATE"
        } else {
            "BEGIN; LOCK TABLE heartbeat, games IN EXCLUSIVE MODE"
        };
        sqlx::raw_sql(lock).execute(&mut db).await?;
        sleep(unwritable).await;
        db.close().await?;
        println!("kept the database from writing for {unwritable:?}");
        if cluster.is_sqlite() {
            return Ok(down + unwritable);
        }

        sleep(BETWEEN_FAULTS).await;
        const CUT: &str = "SELECT COUNT(pg_terminate_backend(pid)) FROM pg_locks
            WHERE locktype = 'advisory' AND database = (SELECT oid FROM pg_database WHERE datname = current_database())";
        let cut: i64 = sqlx::query_scalar(CUT).fetch_one(&mut cluster.connect().await?).await?;
        ensure!(cut == nodes as i64, "found {cut} LISTEN connections");
        println!("cut {cut} LISTEN connections");

        sleep(3 * BETWEEN_FAULTS).await;
        if let Some(restart) = &self.restart {
            ensure!(
                Command::new("bash").args(["-c", restart]).status().await?.success(),
                "PostgreSQL did not restart"
            );
            println!("restarted PostgreSQL");
        }
        Ok(down + unwritable)
    }
}

async fn audit(db: &mut AnyConnection, ledger: Vec<(GameId, Game)>) -> Result<()> {
    let rows: Vec<(String, String, Option<String>)> =
        sqlx::query_as("SELECT id, moves, outcome FROM games").fetch_all(&mut *db).await?;
    let stored: HashMap<_, _> =
        rows.iter().map(|(id, moves, outcome)| (id.as_str(), (moves, outcome))).collect();
    ensure!(
        stored.len() == ledger.len(),
        "{} games are stored, and {} were played",
        stored.len(),
        ledger.len()
    );
    for (id, game) in &ledger {
        let (moves, outcome) = stored.get(id.as_str()).with_context(|| format!("game {id} is lost"))?;
        ensure!(
            Game::replay(Position::start(Variant::NINE), moves)? == *game,
            "game {id} is not as acknowledged"
        );
        let outcome = outcome.as_ref().with_context(|| format!("game {id} never ended"))?;
        let is_right =
            game.outcome().map_or(outcome.ends_with("resigned"), |shown| shown.to_string() == *outcome);
        ensure!(is_right, "game {id} ended \"{outcome}\"");
    }
    const WRONG_RATINGS: &str = "SELECT COUNT(*) FROM players p
        WHERE COALESCE((SELECT rating FROM standings WHERE player = p.id AND kind = 'rated'), 1000) <> 1000 + (
            SELECT COALESCE(SUM(CASE WHEN (outcome LIKE '1-0%') = (first_player = p.id) THEN 6 ELSE -3 END), 0) FROM games
            WHERE rated = 1 AND p.id IN (first_player, second_player) AND (outcome LIKE '1-0%' OR outcome LIKE '0-1%'))";
    let wrong: i64 = sqlx::query_scalar(WRONG_RATINGS).fetch_one(&mut *db).await?;
    ensure!(wrong == 0, "{wrong} ratings are not 1000 + 6 × wins − 3 × losses");
    let seats: i64 = sqlx::query_scalar("SELECT COUNT(*) FROM seats").fetch_one(db).await?;
    ensure!(seats == 0, "{seats} players are still seated");
    println!("audit passed: {} games as acknowledged, none lost on time, every rating right", ledger.len());
    Ok(())
}
