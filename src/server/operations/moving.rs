use anyhow::{Result, bail};
use sqlx::Connection;

use crate::server::store::{self, Database, Location};

/// Returns how many rows it copied. The source keeps all of its own.
pub async fn move_to_postgres(from: &str, to: &str) -> Result<u64> {
    let (from @ Location::File(_), to @ Location::Postgres(_)) =
        (Location::parse(from)?, Location::parse(to)?)
    else {
        bail!("this command moves SQLite to PostgreSQL")
    };
    store::connect_to_existing(&from).await?.close().await?;
    let source = Database::open(from).await?;
    let target = Database::open(to).await?;
    store::copy::into_postgres(&source, &target).await
}
