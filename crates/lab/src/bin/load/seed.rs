//! Made-up players and games, written straight to the database. Signing each one up would measure Argon2.

use std::ops::Range;

use anyhow::Result;
use sqlx::{AnyConnection, AssertSqlSafe};
use zen2play::server::identity::Token;

use crate::{client::Client, cluster::Cluster};

/// Small enough that a running server's writes get their turn in between.
const ROWS_AT_A_TIME: usize = 5000;

/// Runs `INSERT … SELECT … FROM n` for each number `i` of the range.
async fn insert_each(db: &mut AnyConnection, numbers: Range<usize>, insert: &str) -> Result<()> {
    for first in numbers.clone().step_by(ROWS_AT_A_TIME) {
        let last = (first + ROWS_AT_A_TIME).min(numbers.end) - 1;
        let counting = format!(
            "WITH RECURSIVE n(i) AS (SELECT CAST({first} AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < {last})"
        );
        sqlx::raw_sql(AssertSqlSafe(format!("{counting} {insert}"))).execute(&mut *db).await?;
    }
    Ok(())
}

pub async fn players(db: &mut AnyConnection, numbers: Range<usize>) -> Result<()> {
    const PLAYERS: &str =
        "INSERT INTO players (id, kind, name, name_key, password_hash, recovery_hash, created_at)
        SELECT i, 'account', 'p' || i, 'p' || i, '', '', 0 FROM n";
    insert_each(db, numbers, PLAYERS).await
}

/// Signs existing players in. Neighbours start at different nodes.
pub async fn clients(cluster: &Cluster, numbers: Range<usize>) -> Result<Vec<Client>> {
    let token = |number| Token(format!("load-{number}"));
    let rows: Vec<String> = numbers
        .clone()
        .map(|number| format!("('{}', {number}, {})", token(number).hash(), i64::MAX))
        .collect();
    let sql = format!("INSERT INTO sessions (token_hash, player, expires_at) VALUES {}", rows.join(","));
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut cluster.connect().await?).await?;
    let nodes = std::sync::Arc::<[_]>::from(cluster.addresses.as_slice());
    let client = |number| Client {
        cookie: format!("zen2play_session={}", token(number).0),
        nodes: nodes.clone(),
        home: number,
    };
    Ok(numbers.map(client).collect())
}

/// New players, two for each game.
pub async fn pairs(cluster: &Cluster, games: usize) -> Result<Vec<[Client; 2]>> {
    players(&mut cluster.connect().await?, 0..2 * games).await?;
    Ok(clients(cluster, 0..2 * games).await?.as_chunks().0.to_vec())
}

/// Finished rated games among `players`, with their results and standings. Ids are scattered, as real ones are.
pub async fn history(db: &mut AnyConnection, games: Range<usize>, players: Range<usize>) -> Result<()> {
    const MOVES: &str = "d6 g7 b2 f4 g4 d3 d7 a4 d5xa4 f2 c3 f6xb2 d1 a4 c4 b4 c5xd3 a1 d1-g1 f4-e4 g1-d1 e4-f4xg4 d1-d2 f4-e4 \
        d6-b6 e4-f4xd7 d5-d6 b4-b2 d2-d3 g7-d7 d3-e3 d7-a7xe3 d6-d7 f6-d6 d7-g7 d6-f6xb6 c4-b4 f2-d2 b4-c4xf6 f4-f2xg7";
    let id = "CAST(1000000000 + i * 387420489 % 1000000007 AS TEXT)";
    let [first, second] =
        [0, 1].map(|seat| format!("{} + (i * 7919 + {seat}) % {}", players.start, players.len()));
    let insert = format!(
        "INSERT INTO games (id, revision, variant, minutes, origin, rated,
             first_player, second_player, first_rating, second_rating,
            moves, outcome, first_banked_ms, second_banked_ms, spent_ms, started_at)
        SELECT {id}, 42, 'nine', 15, 'queue', 1, {first}, {second}, 1000, 1000,
             '{MOVES}', '0-1 resigned', 1, 1, 0, i FROM n"
    );
    insert_each(db, games.clone(), &insert).await?;
    for player in [first, second] {
        let insert = format!(
            "INSERT INTO results (player, game, ended_at, variant, rating)
             SELECT {player}, {id}, i, 'nine', 1000 + i % 90 FROM n"
        );
        insert_each(db, games.clone(), &insert).await?;
    }
    const STANDINGS: &str = "INSERT INTO standings (player, variant, kind, rating, wins, draws, losses)
        SELECT i, 'nine', 'rated', 970 + 6 * (i % 97), i % 97, 0, 10 FROM n";
    insert_each(db, players, STANDINGS).await
}
