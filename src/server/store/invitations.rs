use rules::clock::Timestamp;

use super::{
    Db, PlayerId,
    columns::{parsed, pool},
    tx::Tx,
};
use crate::{
    server::failure::Result,
    wire::{GameId, InvitationView, OpenInvitation, Pool},
};

pub struct Invitation {
    pub host: PlayerId,
    pub view: InvitationView,
}

pub async fn add(
    db: &mut Db,
    id: GameId,
    host: PlayerId,
    pool: Pool,
    rated: bool,
    expires_at: Timestamp,
) -> Result<()> {
    const SQL: &str = "INSERT INTO invitations (id, host, variant, minutes, rated, expires_at)
        VALUES ($1, $2, $3, $4, $5, $6)";
    let query = sqlx::query(SQL)
        .bind(id.as_str())
        .bind(host)
        .bind(pool.variant.key)
        .bind(i64::from(pool.minutes.minutes()));
    query.bind(i64::from(rated)).bind(expires_at.0).execute(db).await?;
    Ok(())
}

pub async fn find(db: &mut Db, id: GameId) -> Result<Option<Invitation>> {
    const SQL: &str = "SELECT i.host, p.name, i.variant, i.minutes, i.rated
        FROM invitations i JOIN players p ON p.id = i.host WHERE i.id = $1";
    let row: Option<(i64, String, String, i64, i64)> =
        sqlx::query_as(SQL).bind(id.as_str()).fetch_optional(db).await?;
    let Some((host, name, variant, minutes, rated)) = row else { return Ok(None) };
    Ok(Some(Invitation {
        host,
        view: InvitationView { host: name, pool: pool(&variant, minutes)?, rated: rated != 0 },
    }))
}

pub async fn remove(db: &mut Db, id: GameId) -> Result<()> {
    sqlx::query("DELETE FROM invitations WHERE id = $1").bind(id.as_str()).execute(db).await?;
    Ok(())
}

/// Newest first.
pub async fn of_host(db: &mut Db, host: PlayerId) -> Result<Vec<OpenInvitation>> {
    const SQL: &str = "SELECT i.id, i.variant, i.minutes, i.rated,
            (SELECT COUNT(*) FROM connections WHERE game = i.id AND is_accepting = 1)
        FROM invitations i WHERE i.host = $1 ORDER BY i.expires_at DESC, i.id";
    let rows: Vec<(String, String, i64, i64, i64)> = sqlx::query_as(SQL).bind(host).fetch_all(db).await?;
    let mut invitations = Vec::new();
    for (id, variant, minutes, rated, accepting) in rows {
        let pool = pool(&variant, minutes)?;
        invitations.push(OpenInvitation {
            id: parsed(&id)?,
            pool,
            rated: rated != 0,
            accepted: accepting > 0,
        });
    }
    Ok(invitations)
}

/// Removes all of the host's but the newest few.
pub async fn keep_newest(db: &mut Db, host: PlayerId, kept: i64) -> Result<Vec<GameId>> {
    const SQL: &str = "DELETE FROM invitations WHERE host = $1
        AND id NOT IN (SELECT id FROM invitations WHERE host = $1 ORDER BY expires_at DESC LIMIT $2) RETURNING id";
    let ids: Vec<String> = sqlx::query_scalar(SQL).bind(host).bind(kept).fetch_all(db).await?;
    ids.iter().map(|id| Ok(parsed(id)?)).collect()
}

/// Returns each with its host.
pub async fn remove_expired(tx: &mut Tx) -> Result<Vec<(GameId, PlayerId)>> {
    let query = sqlx::query_as("DELETE FROM invitations WHERE expires_at <= $1 RETURNING id, host");
    let rows: Vec<(String, PlayerId)> = query.bind(tx.now.0).fetch_all(&mut **tx).await?;
    Ok(rows.into_iter().filter_map(|(id, host)| Some((id.parse().ok()?, host))).collect())
}
