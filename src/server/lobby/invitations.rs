use std::time::Duration;

use rules::clock::Timestamp;

use crate::{
    api::{Error, GameId, Pool},
    server::{
        Result,
        accounts::sessions::Token,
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

/// `rated` is what the caller was told. A visitor without a session becomes a guest.
pub async fn accept(caller: Caller, id: GameId, rated: bool) -> Result<()> {
    let visitor = caller.visitor().await?;
    if visitor.is_none() {
        caller.node.limits.sign_up(caller.address)?;
    }
    let token = caller.node.store.write(move |tx| Box::pin(sit_down(tx, id, visitor, rated))).await?;
    token.inspect(|token| caller.set_session(Some(token)));
    Ok(())
}

async fn sit_down(tx: &mut Tx, id: GameId, visitor: Option<Player>, rated: bool) -> Result<Option<Token>> {
    let (known, now) = (visitor.as_ref().map(|visitor| visitor.id), tx.now);
    let Some(invitation) = store::invitations::find(tx, id).await? else {
        let seated =
            store::games::find(tx, id).await?.zip(known).and_then(|(game, player)| game.side_of(player));
        return Ok(seated.map(|_| None).ok_or(Error::NotFound)?);
    };
    require(known != Some(invitation.host), Error::OwnInvitation)?;
    require(
        !invitation.view.rated || visitor.is_some_and(|visitor| visitor.name.is_some()),
        Error::SignInNeeded,
    )?;
    require(store::games::live_game_of(tx, invitation.host).await?.is_none(), Error::OpponentIsPlaying)?;
    let would_be_rated = match known {
        Some(player) => rated_for(tx, &invitation, player, now).await?,
        None => false,
    };
    require(rated == would_be_rated, Error::TermsChanged)?;

    let (player, token) = match known {
        Some(player) => (player, None),
        None => {
            let guest = store::players::add_guest(tx).await?;
            (guest, Some(Token::issue(tx, guest).await?))
        }
    };
    games::start(tx, id, invitation.view.pool, Origin::Arranged { rated }, [player, invitation.host]).await?;
    store::invitations::remove(tx, id).await?;
    Ok(token)
}
