use std::time::Duration;

use rules::clock::Timestamp;

use crate::{
    api::{Error, GameId, Pool},
    server::{
        Result,
        events::{Event, Topic},
        failure::require,
        games::{self, Origin, ratings},
        http::Caller,
        random,
        store::{self, Db, PlayerId, Tx, invitations::Invitation, players::Player},
    },
};

const LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);
const OPEN_PER_HOST: i64 = 10;

pub async fn invite(caller: Caller, pool: Pool, rated: bool) -> Result<GameId> {
    let (host, id) = (caller.account().await?.id, random::game_id());
    require(pool.variant.rated || !rated, Error::NotOffered)?;
    caller.node.store.write(move |tx| Box::pin(open(tx, id, host, pool, rated))).await?;
    Ok(id)
}

async fn open(tx: &mut Tx, id: GameId, host: PlayerId, pool: Pool, rated: bool) -> Result<()> {
    withdraw_older(tx, host, OPEN_PER_HOST - 1).await?;
    let expires_at = tx.now + LIFETIME;
    store::invitations::add(tx, id, host, pool, rated, expires_at).await
}

pub async fn withdraw_older(tx: &mut Tx, host: PlayerId, kept: i64) -> Result<()> {
    for id in store::invitations::keep_newest(tx, host, kept).await? {
        tx.emit(Event::Changed(Topic::Game(id)));
    }
    Ok(())
}

pub async fn withdraw(caller: Caller, id: GameId) -> Result<()> {
    let player = caller.account().await?.id;
    caller.node.store.write(move |tx| Box::pin(close(tx, id, player))).await
}

async fn close(tx: &mut Tx, id: GameId, player: PlayerId) -> Result<()> {
    if let Some(invitation) = store::invitations::find(tx, id).await? {
        require(invitation.host == player, Error::NotYourGame)?;
        store::invitations::remove(tx, id).await?;
        tx.emit(Event::Changed(Topic::Game(id)));
    }
    Ok(())
}

/// Whether the game would be rated if this player accepted.
pub async fn rated_for(
    db: &mut Db,
    invitation: &Invitation,
    player: PlayerId,
    now: Timestamp,
) -> Result<bool> {
    Ok(invitation.view.rated && ratings::may_arrange_rated(db, [invitation.host, player], now).await?)
}

/// `rated` is what the caller was told.
pub async fn accept(caller: Caller, id: GameId, rated: bool) -> Result<()> {
    let player = caller.player().await?;
    caller.node.store.write(move |tx| Box::pin(sit_down(tx, id, player, rated))).await
}

async fn sit_down(tx: &mut Tx, id: GameId, player: Player, rated: bool) -> Result<()> {
    let Some(invitation) = store::invitations::find(tx, id).await? else {
        let is_seated =
            store::games::find(tx, id).await?.is_some_and(|game| game.side_of(player.id).is_some());
        return require(is_seated, Error::NotFound);
    };
    let now = tx.now;
    require(player.id != invitation.host, Error::OwnInvitation)?;
    require(!invitation.view.rated || player.name.is_some(), Error::SignInNeeded)?;
    require(rated == rated_for(tx, &invitation, player.id, now).await?, Error::TermsChanged)?;
    // Otherwise the host would miss their first move, and the link would be spent.
    require(store::presence::is_watching(tx, invitation.host, id).await?, Error::HostIsAway)?;
    games::start(tx, id, invitation.view.pool, Origin::Arranged { rated }, [player.id, invitation.host])
        .await?;
    store::invitations::remove(tx, id).await
}
