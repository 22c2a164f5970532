//! A player's socket is a row, so that every node knows who is there.

use crate::{
    api::GameId,
    server::{
        Result,
        events::{Event, Topic},
        games,
        store::{self, NodeId, PlayerId, Tx, presence::ConnectionId},
    },
};

#[derive(Clone, Copy)]
pub struct Presence {
    pub connection: ConnectionId,
    pub player: PlayerId,
    pub game: Option<GameId>,
}

impl Presence {
    pub async fn arrive(self, tx: &mut Tx) -> Result<()> {
        store::presence::add(tx, self.connection, self.player, self.game).await?;
        self.tell_game(tx).await
    }

    /// The connection's place in the queue goes with it.
    pub async fn leave(self, tx: &mut Tx) -> Result<()> {
        store::presence::remove(tx, self.connection).await?;
        self.tell_game(tx).await
    }

    async fn tell_game(self, tx: &mut Tx) -> Result<()> {
        let Some(id) = self.game else { return Ok(()) };
        let Some(mut game) = store::games::find(tx, id).await? else { return Ok(()) };
        let Some(side) = game.side_of(self.player) else { return Ok(()) };
        // Nobody should be drawn into a rematch with a player who has left.
        game.view.rematch_offer.take_if(|offering| *offering == side && !game.view.seats[side].connected);
        games::save(tx, &mut game).await
    }
}

pub async fn drop_node(tx: &mut Tx, node: NodeId) -> Result<()> {
    for game in store::presence::remove_node(tx, node).await? {
        tx.emit(Event::Changed(Topic::Game(game)));
    }
    Ok(())
}
