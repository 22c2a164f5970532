//! What concerns one socket's player alone.

use super::{invitations::rated_for, presence::Presence};
use crate::{
    server::{
        commands::site::Site,
        failure::Result,
        identity::Token,
        store::{self, Db, PlayerId},
    },
    wire::{LastGame, Person, You},
};

/// `None` once the session has ended.
pub async fn read_you(site: &Site, presence: Presence, session: &Token) -> Result<Option<You>> {
    let Presence { connection, player, game } = presence;
    let reading = site.store.read(async |db| {
        if store::sessions::player(db, session).await?.is_none() {
            return Ok(None);
        }
        // A pairing takes the seek and gives the seat at once. Read in this order, never both are missed.
        let seeking = store::presence::seek_of(db, connection).await?;
        let live_game = store::games::live_game_of(db, player).await?;
        let mut you = You { connection: Some(connection), seeking, live_game, ..You::default() };
        if live_game.is_none() {
            you.invitations = store::invitations::of_host(db, player).await?;
            you.last_game = last_game(db, player).await?;
        }
        let Some(id) = game else { return Ok(Some(you)) };
        if let Some(watched) = store::games::summaries(db, &[id]).await?.pop() {
            you.side = watched.side_of(player);
        } else if let Some(invitation) = store::invitations::find(db, id).await? {
            you.invitation_rated = rated_for(db, &invitation, player, site.now()).await?;
        }
        Ok(Some(you))
    });
    reading.await
}

async fn last_game(db: &mut Db, player: PlayerId) -> Result<Option<LastGame>> {
    let Some(place) = store::results::history(db, player, None, 1).await?.pop() else { return Ok(None) };
    let Some(game) = store::games::summaries(db, &[place.game]).await?.pop() else { return Ok(None) };
    let (Some(side), Some(outcome)) = (game.side_of(player), game.outcome) else { return Ok(None) };
    let opponent = game.people[!side].clone();
    let is_a_person = !matches!(opponent, Person::Zen(_));
    let rematch_offered = game.rematch_offer == Some(!side);
    Ok(is_a_person.then_some(LastGame { id: game.id, side, opponent, outcome, rematch_offered }))
}
