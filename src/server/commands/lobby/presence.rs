//! A player's socket is a row, so that every node knows who is there.

use rules::clock::Timestamp;

use crate::{
    server::{
        commands::games,
        events::{Event, Topic},
        failure::Result,
        store::{self, NodeId, PlayerId, Tx, presence::ConnectionId},
        time::Stall,
    },
    wire::GameId,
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

    /// The connection's place in the queue goes with it, and so does its wait for a host.
    pub async fn leave(self, tx: &mut Tx) -> Result<()> {
        let was_accepting = store::presence::remove(tx, self.connection).await?;
        if let Some(id) = self.game.filter(|_| was_accepting)
            && let Some(invitation) = store::invitations::find(tx, id).await?
        {
            tx.emit(Event::Changed(Topic::Player(invitation.host)));
        }
        self.tell_game(tx).await
    }

    async fn tell_game(self, tx: &mut Tx) -> Result<()> {
        let Some(id) = self.game else { return Ok(()) };
        let Some(mut game) = games::find(tx, id).await? else { return Ok(()) };
        let Some(side) = game.side_of(self.player) else { return Ok(()) };
        // Nobody should be drawn into a rematch with a player who has left.
        if game.view.rematch_offer == Some(side) && !game.view.seats[side].connected {
            return games::withdraw_offers(tx, id).await;
        }
        games::save(tx, &mut game).await
    }
}

/// Renews this node's lease, and drops those that have expired. Returns the time up to which every
/// node with players has been heard from, since one that hangs may be holding their moves.
pub async fn tend_leases(tx: &mut Tx) -> Result<Timestamp> {
    if !store::presence::renew_lease(tx).await? {
        // Its connections went with the lease, so their pages must connect anew.
        tx.emit(Event::LeaseLost);
    }
    let mut vouched_until = tx.now;
    for lease in store::presence::other_leases(tx).await? {
        match (lease.has_expired, lease.has_players) {
            (false, false) => {}
            (false, true) => vouched_until = vouched_until.min(lease.renewed_at),
            (true, false) => drop_node(tx, lease.node).await?,
            (true, true) => {
                store::heartbeat::pause(tx, Stall::with_grace(lease.renewed_at, tx.now)).await?;
                drop_node(tx, lease.node).await?;
            }
        }
    }
    Ok(vouched_until)
}

pub async fn drop_node(tx: &mut Tx, node: NodeId) -> Result<()> {
    for game in store::presence::remove_node(tx, node).await? {
        tx.emit(Event::Changed(Topic::Game(game)));
    }
    Ok(())
}
