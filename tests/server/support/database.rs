use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;

/// An empty database of the test's own.
pub struct Database {
    pub url: String,
    _folder: Option<TempDir>,
}

impl Database {
    pub fn sqlite() -> Database {
        let folder = TempDir::new().unwrap();
        Database { url: format!("sqlite:{}/not yet/test.db", folder.path().display()), _folder: Some(folder) }
    }

    pub fn is_sqlite(&self) -> bool {
        self.url.starts_with("sqlite:")
    }

    pub fn path(&self) -> &str {
        self.url.trim_start_matches("sqlite:")
    }

    pub fn at(url: String) -> Database {
        Database { url, _folder: None }
    }

    pub async fn postgres() -> Database {
        Database::postgres_with("").await
    }

    pub async fn postgres_with(options: &str) -> Database {
        let server = std::env::var("ZEN2PLAY_TEST_POSTGRES")
            .expect("scripts/test names its PostgreSQL in ZEN2PLAY_TEST_POSTGRES");
        let name = format!("test_{}", rand::random::<u64>());
        Database { url: format!("{server}/postgres"), _folder: None }
            .execute(&format!("CREATE DATABASE {name} {options}"))
            .await;
        Database { url: format!("{server}/{name}"), _folder: None }
    }

    async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.url).await.unwrap()
    }

    /// Keeps every move from being stored until the connection is dropped.
    pub async fn lock(&self) -> AnyConnection {
        let sql =
            if self.is_sqlite() { "BEGIN IMMEDIATE" } else { "BEGIN; LOCK TABLE games IN EXCLUSIVE MODE" };
        let mut connection = self.connect().await;
        sqlx::raw_sql(sql).execute(&mut connection).await.unwrap();
        connection
    }

    pub async fn execute(&self, sql: &str) {
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut self.connect().await).await.unwrap();
    }

    pub async fn texts(&self, sql: &str) -> Vec<String> {
        sqlx::query_scalar(AssertSqlSafe(sql)).fetch_all(&mut self.connect().await).await.unwrap()
    }
}
