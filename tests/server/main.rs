//! The real server on loopback, with time that the tests move, on SQLite and on PostgreSQL.

/// Runs each of these functions, which take a `Database`, on both kinds.
macro_rules! on_both_databases {
    ($($test:ident),* $(,)?) => {
        mod sqlite {$(
            #[tokio::test]
            async fn $test() {
                super::$test(crate::support::Database::sqlite()).await;
            }
        )*}
        mod postgres {$(
            #[tokio::test]
            #[ignore = "needs the PostgreSQL that scripts/test starts"]
            async fn $test() {
                super::$test(crate::support::Database::postgres().await).await;
            }
        )*}
    };
}

mod accounts;
mod costs;
mod crashes;
mod damage;
mod files;
mod games;
mod guards;
mod guesses;
mod history;
mod nodes;
mod operations;
mod pairing;
mod postgresql;
mod progress;
mod races;
mod released;
mod solution;
mod stalls;
mod support;
mod time;
