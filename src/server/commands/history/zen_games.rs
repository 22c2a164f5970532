//! Games against Zen are played in the browser, and join the history unrated once they replay.

use anyhow::Context;
use rules::{BySide, GameText, Outcome, Reason, clock::Timestamp, record::MAX_TURNS};
use sha2::{Digest, Sha256};

use super::lists::named;
use crate::{
    server::{
        commands::{
            caller::Caller,
            games::{self, ratings},
        },
        failure::{Result, require},
        store::{self, PlayerId, Tx, games::NewGame},
    },
    wire::{Error, GameId, ZenGame},
};

/// About ten thousand games of usual length.
const BYTES_PER_ACCOUNT: usize = 5_000_000;
/// What a game takes beside its moves.
const BYTES_PER_GAME: usize = 250;

/// `name` is who played it, so that a game sent late never joins the history of whoever signed in next.
pub async fn report_zen_game(caller: Caller, name: String, report: ZenGame) -> Result<GameId> {
    let account = caller.account().await?;
    require(account.name == name, Error::SignInNeeded)?;
    require(report.account.is_none_or(|began| began == account.id), Error::NotYourGame)?;
    let report = tokio::task::spawn_blocking(|| checked(report)).await.context("a replay stopped")??;

    let player = account.id;
    let fingerprint = Sha256::digest(format!("{player} {} {}", report.key, report.game.moves));
    let id = GameId::from_entropy(&fingerprint.into());
    let joined_at = caller.site.store.read(async |db| named(db, &name).await).await?.created_at();
    caller.site.store.write(move |tx| Box::pin(keep(tx, id, player, joined_at, report))).await?;
    Ok(id)
}

/// Returns the report with its moves spelt as they are stored.
fn checked(report: ZenGame) -> Result<ZenGame> {
    require(report.game.ply() <= MAX_TURNS, Error::GameTooLong)?;
    let game = report.game.replay().map_err(|_| Error::Malformed)?;
    let text = GameText::from(&game);
    require(text.start.is_none() && game.ply() <= MAX_TURNS, Error::Malformed)?;
    let giving_up = [Reason::Resigned, Reason::Time].map(|reason| Outcome::Win(!report.side, reason));
    let fits = game.outcome().map_or(giving_up.contains(&report.outcome), |shown| shown == report.outcome);
    require(fits, Error::Malformed)?;
    Ok(ZenGame { game: text, ..report })
}

async fn keep(
    tx: &mut Tx,
    id: GameId,
    player: PlayerId,
    joined_at: Timestamp,
    report: ZenGame,
) -> Result<()> {
    if !store::games::summaries(tx, &[id]).await?.is_empty() {
        return Ok(());
    }
    require(!store::players::is_deleted(tx, player).await?, Error::SignInNeeded)?;
    let bytes = report.game.moves.len() + BYTES_PER_GAME;
    require(store::players::take_room(tx, player, bytes, BYTES_PER_ACCOUNT).await?, Error::HistoryFull)?;

    // The device's clock may be anywhere.
    let ended_at = Some(report.ended_at).filter(|time| (joined_at..tx.now).contains(time)).unwrap_or(tx.now);
    let new = NewGame {
        id,
        variant: report.game.variant,
        minutes: report.minutes,
        origin: "arranged",
        level: Some(report.level),
        rated: false,
        assisted: report.assisted,
        players: BySide::from_fn(|side| (side == report.side).then_some(player)),
        ratings: BySide([None; 2]),
        started_at: ended_at,
    };
    store::games::add(tx, &new).await?;
    let mut game = games::find(tx, id).await?.ok_or(Error::NotFound)?;
    game.view.game = report.game;
    game.view.outcome = Some(report.outcome);
    store::games::update_all(tx, &[&game.view]).await?;
    ratings::record(tx, &game, report.outcome, ended_at).await
}
