use rules::BySide;

use crate::{
    api::{Error, LiveGame, LobbyView, Pool},
    server::{
        Result,
        events::{Event, Topic},
        failure::require,
        games::{self, Origin},
        http::Caller,
        random,
        store::{self, Db, PlayerId, Tx, presence::ConnectionId},
    },
};

const LIVE_GAMES_SHOWN: i64 = 20;

/// Pairs the caller, or queues them for as long as that socket stays open. No pool leaves the queue.
pub async fn seek(caller: Caller, connection: ConnectionId, pool: Option<Pool>) -> Result<()> {
    let player = caller.account().await?.id;
    require(pool.is_none_or(|pool| pool.variant.rated), Error::NotOffered)?;
    caller.node.store.write(move |tx| Box::pin(queue(tx, player, connection, pool))).await?;
    caller.node.refresh(Topic::Lobby).await
}

async fn queue(tx: &mut Tx, player: PlayerId, connection: ConnectionId, pool: Option<Pool>) -> Result<()> {
    require(store::presence::owner(tx, connection).await? == Some(player), Error::NotConnected)?;
    store::presence::remove_seek(tx, player).await?;
    tx.emit(Event::Changed(Topic::Player(player)));
    let Some(pool) = pool else { return Ok(()) };
    require(store::games::live_game_of(tx, player).await?.is_none(), Error::AlreadyPlaying)?;
    match store::presence::longest_waiting(tx, pool).await? {
        Some(waiting) => games::start(tx, random::game_id(), pool, Origin::Queue, [player, waiting]).await,
        None => store::presence::add_seek(tx, player, connection, pool).await,
    }
}

pub async fn view(db: &mut Db) -> Result<LobbyView> {
    let games = store::games::latest_live(db, LIVE_GAMES_SHOWN).await?.into_iter().filter_map(|game| {
        let pool = Pool { variant: game.view.game.variant(), minutes: game.view.minutes? };
        Some(LiveGame { id: game.view.id, pool, people: BySide(game.view.seats.0.map(|seat| seat.person)) })
    });
    Ok(LobbyView { games: games.collect(), waiting: store::presence::waiting(db).await? })
}
