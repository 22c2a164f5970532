//! Games against Zen are played in the browser, and join the history unrated once they replay.

use rules::{BySide, Outcome, Position, Reason, clock::Timestamp};
use sha2::{Digest, Sha256};

use crate::{
    api::{Error, GameId, ZenGame},
    server::{
        Result,
        failure::require,
        games::ratings,
        http::Caller,
        store::{self, PlayerId, Tx, games::NewGame},
    },
};

/// `name` is who played it, so that a game sent late never joins the history of whoever signed in next.
pub async fn report_zen_game(caller: Caller, name: String, report: ZenGame) -> Result<GameId> {
    let player = caller.account().await?;
    require(player.name.as_ref() == Some(&name), Error::SignInNeeded)?;
    let ZenGame { game, outcome, side, .. } = &report;
    let player_gave_up =
        [Reason::Resigned, Reason::Time].map(|reason| Outcome::Win(!*side, reason)).contains(outcome);
    require(*game.start() == Position::start(game.variant()), Error::Malformed)?;
    require(game.outcome().map_or(player_gave_up, |shown| shown == *outcome), Error::Malformed)?;

    let id = GameId::from_entropy(
        &Sha256::digest(format!("{} {} {}", player.id, report.key, game.moves_text())).into(),
    );
    let joined_at = super::named(&mut *caller.node.store.read().await?, &name).await?.created_at();
    caller.node.store.write(move |tx| Box::pin(keep(tx, id, player.id, joined_at, report))).await?;
    Ok(id)
}

async fn keep(
    tx: &mut Tx,
    id: GameId,
    player: PlayerId,
    joined_at: Timestamp,
    report: ZenGame,
) -> Result<()> {
    if store::games::find(tx, id).await?.is_some() {
        return Ok(());
    }
    // The device's clock may be anywhere.
    let ended_at = Some(report.ended_at).filter(|time| (joined_at..tx.now).contains(time)).unwrap_or(tx.now);
    let new = NewGame {
        id,
        variant: report.game.variant(),
        minutes: report.minutes,
        origin: report.level.key(),
        rated: false,
        players: BySide::from_fn(|side| (side == report.side).then_some(player)),
        ratings: BySide([None; 2]),
        started_at: ended_at,
    };
    let mut game = store::games::add(tx, new).await?;
    (game.view.game, game.view.outcome) = (report.game, Some(report.outcome));
    store::games::update_all(tx, &[&game.view]).await?;
    ratings::record(tx, &mut game, report.outcome, ended_at).await
}
