use crate::{
    server::{
        commands::{
            caller::Caller,
            games::{self, Origin, ratings},
        },
        events::{Event, Topic},
        failure::{Result, require},
        random,
        store::{self, Db, PlayerId, Tx, games::Summary, presence::ConnectionId},
    },
    wire::{Error, LiveGame, LobbyView, Pool},
};

const LIVE_GAMES_SHOWN: i64 = 20;

/// Pairs the caller, or queues them for as long as that socket stays open. No pool leaves the queue.
pub async fn seek(caller: Caller, connection: ConnectionId, pool: Option<Pool>) -> Result<()> {
    let player = caller.account().await?.id;
    require(pool.is_none_or(|pool| pool.variant.rated), Error::NotOffered)?;
    caller.site.store.write(move |tx| Box::pin(queue(tx, player, connection, pool))).await
}

async fn queue(tx: &mut Tx, player: PlayerId, connection: ConnectionId, pool: Option<Pool>) -> Result<()> {
    require(store::presence::owner(tx, connection).await? == Some(player), Error::NotConnected)?;
    store::presence::remove_seek(tx, player).await?;
    tx.emit(Event::Changed(Topic::Player(player)));
    tx.emit(Event::Changed(Topic::Lobby));
    let Some(pool) = pool else { return Ok(()) };
    games::require_free(tx, player).await?;
    let Some(waiting) = store::presence::longest_waiting(tx, pool).await? else {
        return store::presence::add_seek(tx, player, connection, pool).await;
    };
    let now = tx.now;
    let rated = ratings::may_be_rated(tx, [player, waiting], now).await?;
    games::start(tx, random::game_id(), pool, Origin::Queue, rated, random::sides([player, waiting])).await
}

pub async fn view(db: &mut Db) -> Result<LobbyView> {
    let listed = |game: Summary| {
        let pool = Pool { variant: game.variant, minutes: game.minutes? };
        Some(LiveGame { id: game.id, pool, people: game.people })
    };
    let games =
        store::games::latest_live(db, LIVE_GAMES_SHOWN).await?.into_iter().filter_map(listed).collect();
    Ok(LobbyView { games, waiting: store::presence::waiting(db).await? })
}
