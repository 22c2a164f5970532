use std::{collections::HashMap, path::Path, time::Duration};

use anyhow::{Context, Result, ensure};
use rules::{Game, Position, Variant};
use sqlx::{AnyConnection, Connection};
use tokio::{
    process::Command,
    time::{Instant, sleep},
};
use zen2play::wire::GameId;

use crate::{
    client::PATIENCE,
    cluster::Cluster,
    hog,
    proxy::Proxy,
    seed,
    table::{Hall, Table, within},
};

const PACE: Duration = Duration::from_millis(100);
const BETWEEN_FAULTS: Duration = Duration::from_millis(700);
const DOWN_FOR: Duration = Duration::from_millis(300);
const HOGGED_FOR: Duration = Duration::from_secs(3);
/// By then a node that cannot write must say so.
const NOTICED_WITHIN: Duration = Duration::from_secs(4);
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
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(NOTICED_WITHIN.as_secs()..))]
    unwritable: u64,
    /// A shell command that restarts PostgreSQL
    #[arg(long, env = "ZEN2PLAY_TEST_POSTGRES_RESTART", value_name = "COMMAND")]
    restart: Option<String>,
}

impl Faults {
    pub async fn run(self, server: &Path, database: &str, nodes: usize) -> Result<()> {
        let proxy = if database.starts_with("sqlite") { None } else { Some(Proxy::start(database).await?) };
        let mut cluster =
            Cluster::start(server, proxy.as_ref().map_or(database, |proxy| &proxy.url), nodes).await?;
        let mut pairs = seed::pairs(&cluster, self.games + 3).await?;
        let mut next_pair = || pairs.pop().context("no players");
        let [_, hog] = next_pair()?;
        let hogs_name = format!("p{}", 2 * (self.games + 3) - 1);
        let damaged = Table::open(next_pair()?, false).await?.id;
        // One game waits through it all, to show what its clock is charged.
        let mut waiting = Table::open(next_pair()?, false).await?;
        waiting.play_one().await?;
        let started = Instant::now();
        waiting.play_one().await?;
        let hall = Hall::open(pairs, PACE, true).await?;

        let hogging = Instant::now();
        let calls = hog::run(&hog, &hogs_name, HOGGED_FOR).await?;
        let hogging = hogging..Instant::now();
        damage(&cluster, damaged).await?;
        let mut down = self.kill(&mut cluster).await?;
        down += stall_briefly(&cluster).await?;
        down += self.make_unwritable(&cluster).await?;
        if let Some(proxy) = &proxy {
            down += self.cut_postgres_off(&cluster, proxy).await?;
        }
        sleep(2 * BETWEEN_FAULTS).await;

        let (mut tables, timings) = hall.close().await?;
        println!("moves beside {calls} calls on the longest games: {}", within(&timings, hogging));
        waiting.play_one().await?;
        let up = started.elapsed() - down;
        let mut db = cluster.connect().await?;
        let charged = charged(&mut db, waiting.id).await?;
        println!(
            "{} moves; service up for {up:.1?} and down for {down:.1?}; a waiting clock was charged {charged:.1?}",
            timings.len()
        );
        ensure!(charged <= up + SLACK, "a clock ran during an outage");

        tables.push(waiting);
        let ledgers = futures_util::future::try_join_all(tables.into_iter().map(Table::resign)).await?;
        audit(&mut db, ledgers.concat()).await
    }

    /// This and the other faults return for how long no move could be taken.
    async fn kill(&self, cluster: &mut Cluster) -> Result<Duration> {
        let nodes = cluster.addresses.len();
        for node in (0..nodes).cycle().take(self.kills) {
            sleep(BETWEEN_FAULTS.mul_f32(0.5 + fastrand::f32())).await;
            cluster.kill(node).await?;
            sleep(DOWN_FOR).await;
            cluster.revive(node).await?;
        }
        println!("killed a server {} times", self.kills);
        Ok(if nodes == 1 { DOWN_FOR * self.kills as u32 } else { Duration::ZERO })
    }

    async fn make_unwritable(&self, cluster: &Cluster) -> Result<Duration> {
        sleep(BETWEEN_FAULTS).await;
        let unwritable = Duration::from_secs(self.unwritable);
        let lock = if cluster.is_sqlite() {
            "BEGIN IMMEDIATE"
        } else {
            "BEGIN; LOCK TABLE heartbeat, games IN EXCLUSIVE MODE"
        };
        let mut db = cluster.connect().await?;
        sqlx::raw_sql(lock).execute(&mut db).await?;
        sleep(unwritable).await;
        ensure!(cluster.healthy_nodes().await? == 0, "a node that cannot write says that it is healthy");
        db.close().await?;
        println!("kept the database from writing for {unwritable:?}");
        until_healthy(cluster).await?;
        Ok(unwritable)
    }

    async fn cut_postgres_off(&self, cluster: &Cluster, proxy: &Proxy) -> Result<Duration> {
        const CUT: &str = "SELECT COUNT(pg_terminate_backend(pid)) FROM pg_locks
            WHERE locktype = 'advisory'
             AND database = (SELECT oid FROM pg_database WHERE datname = current_database())";
        let cut: i64 = sqlx::query_scalar(CUT).fetch_one(&mut cluster.connect().await?).await?;
        ensure!(cut == cluster.addresses.len() as i64, "found {cut} LISTEN connections");
        println!("cut {cut} LISTEN connections");

        sleep(3 * BETWEEN_FAULTS).await;
        let silenced = Instant::now();
        proxy.go_silent();
        sleep(NOTICED_WITHIN).await;
        until_healthy(cluster).await?;
        println!("silenced every connection; all nodes were healthy again after {:.1?}", silenced.elapsed());

        sleep(3 * BETWEEN_FAULTS).await;
        if let Some(restart) = &self.restart {
            let restarted = Command::new("bash").args(["-c", restart]).status().await?;
            ensure!(restarted.success(), "PostgreSQL did not restart");
            println!("restarted PostgreSQL");
        }
        Ok(NOTICED_WITHIN)
    }
}

/// Makes a live game unreadable and overdue.
async fn damage(cluster: &Cluster, game: GameId) -> Result<()> {
    const SQL: &str =
        "UPDATE games SET moves = 'd6 d6', running_since = -3600000, deadline = 0 WHERE id = $1";
    sqlx::query(SQL).bind(game.as_str()).execute(&mut cluster.connect().await?).await?;
    println!("damaged a stored game");
    Ok(())
}

/// Each freeze is too short to leave a gap in the heartbeat.
async fn stall_briefly(cluster: &Cluster) -> Result<Duration> {
    const FREEZES: u32 = 5;
    const FROZEN_FOR: Duration = Duration::from_secs(1);
    // The grace after the last kill would hide a freeze.
    sleep(Duration::from_secs(5)).await;
    for _ in 0..FREEZES {
        sleep(BETWEEN_FAULTS).await;
        cluster.signal_all("STOP").await?;
        sleep(FROZEN_FOR).await;
        cluster.signal_all("CONT").await?;
    }
    println!("froze the servers {FREEZES} times for {FROZEN_FOR:?}");
    Ok(FROZEN_FOR * FREEZES)
}

async fn until_healthy(cluster: &Cluster) -> Result<()> {
    let started = Instant::now();
    while cluster.healthy_nodes().await? < cluster.addresses.len() {
        ensure!(started.elapsed() < PATIENCE, "a node stays unhealthy");
        sleep(PACE).await;
    }
    Ok(())
}

async fn charged(db: &mut AnyConnection, game: GameId) -> Result<Duration> {
    const SQL: &str = "SELECT minutes * 60000 - first_banked_ms FROM games WHERE id = $1";
    let millis: i64 = sqlx::query_scalar(SQL).bind(game.as_str()).fetch_one(db).await?;
    Ok(Duration::from_millis(millis.try_into()?))
}

async fn audit(db: &mut AnyConnection, ledger: Vec<(GameId, Game)>) -> Result<()> {
    const PLAYED: &str =
        "SELECT id, moves, outcome FROM games WHERE second_player IS NOT NULL AND fault IS NULL";
    let rows: Vec<(String, String, Option<String>)> = sqlx::query_as(PLAYED).fetch_all(&mut *db).await?;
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
        let given_up = if game.ply() < 2 { "abandoned" } else { "resigned" };
        let is_right =
            game.outcome().map_or(outcome.ends_with(given_up), |shown| shown.to_string() == *outcome);
        ensure!(is_right, "game {id} ended \"{outcome}\"");
    }
    const WRONG_RATINGS: &str = "SELECT COUNT(*) FROM players p
        WHERE COALESCE((SELECT rating FROM standings WHERE player = p.id AND kind = 'rated'), 1000) <> 1000 + (
            SELECT COALESCE(SUM(CASE WHEN (outcome LIKE '1-0%') = (first_player = p.id) THEN 6 ELSE -3 END), 0)
             FROM games
            WHERE rated = 1 AND p.id IN (first_player, second_player)
             AND (outcome LIKE '1-0%' OR outcome LIKE '0-1%'))";
    let wrong: i64 = sqlx::query_scalar(WRONG_RATINGS).fetch_one(&mut *db).await?;
    ensure!(wrong == 0, "{wrong} ratings are not 1000 + 6 × wins − 3 × losses");
    let seats: i64 = sqlx::query_scalar("SELECT COUNT(*) FROM seats").fetch_one(db).await?;
    ensure!(seats == 0, "{seats} players are still seated");
    println!("audit passed: {} games as acknowledged, none lost on time, every rating right", ledger.len());
    Ok(())
}
