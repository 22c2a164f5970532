//! A seat is a player's place at a live game. Each player has one at most.

use crate::{
    server::{
        failure::Result,
        store::{Db, PlayerId, columns::parsed, tx::Tx},
    },
    wire::GameId,
};

pub async fn live_game_of(db: &mut Db, player: PlayerId) -> Result<Option<GameId>> {
    let query = sqlx::query_scalar("SELECT game FROM seats WHERE player = $1").bind(player);
    let id: Option<String> = query.fetch_optional(db).await?;
    Ok(id.as_deref().map(parsed).transpose()?)
}

pub async fn take_seat(tx: &mut Tx, player: PlayerId, game: GameId) -> Result<()> {
    const SQL: &str = "INSERT INTO seats (player, game, taken_at) VALUES ($1, $2, $3)";
    sqlx::query(SQL).bind(player).bind(game.as_str()).bind(tx.now.0).execute(&mut **tx).await?;
    Ok(())
}

/// Returns who sat there.
pub async fn free_seats(db: &mut Db, game: &str) -> Result<Vec<PlayerId>> {
    let query = sqlx::query_scalar("DELETE FROM seats WHERE game = $1 RETURNING player").bind(game);
    Ok(query.fetch_all(db).await?)
}
