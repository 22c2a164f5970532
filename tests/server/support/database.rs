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

    pub async fn postgres() -> Database {
        let server = std::env::var("ZEN2PLAY_TEST_POSTGRES")
            .expect("scripts/test names its PostgreSQL in ZEN2PLAY_TEST_POSTGRES");
        let name = format!("test_{}", rand::random::<u64>());
        Database { url: format!("{server}/postgres"), _folder: None }
            .execute(&format!("CREATE DATABASE {name}"))
            .await;
        Database { url: format!("{server}/{name}"), _folder: None }
    }

    async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.url).await.unwrap()
    }

    pub async fn execute(&self, sql: &str) {
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut self.connect().await).await.unwrap();
    }

    pub async fn texts(&self, sql: &str) -> Vec<String> {
        sqlx::query_scalar(AssertSqlSafe(sql)).fetch_all(&mut self.connect().await).await.unwrap()
    }
}
