//! The commands of a game between people. Each is harmless to repeat.

mod lifecycle;
pub mod ratings;
pub mod turns;

use rules::{Outcome, Reason, Side};

pub use self::{
    lifecycle::{Origin, finish, load, load_on_time, save, start},
    turns::play,
};
use super::{
    Result,
    failure::require,
    http::Caller,
    random,
    store::{PlayerId, Tx, games::StoredGame},
};
use crate::api::{Action, Error, GameId, GameView, Pool};

pub async fn act(caller: Caller, id: GameId, action: Action) -> Result<GameView> {
    let player = caller.player().await?.id;
    caller.node.store.write(move |tx| Box::pin(take_action(tx, id, player, action))).await
}

pub async fn take_action(tx: &mut Tx, id: GameId, player: PlayerId, action: Action) -> Result<GameView> {
    let mut game = load_on_time(tx, id).await?;
    let side = game.side_of(player).ok_or(Error::NotYourGame)?;
    let (resigned, agreed) = (Outcome::Win(!side, Reason::Resigned), Outcome::Draw(Reason::Agreed));
    match (action, game.view.outcome) {
        (Action::Resign, None) => finish(tx, &mut game, resigned).await?,
        (Action::OfferDraw, None) => {
            require(game.view.game.variant().draw_by_agreement, Error::NotOffered)?;
            match game.view.draw_offer.replace(side) {
                Some(offering) if offering != side => finish(tx, &mut game, agreed).await?,
                _ => save(tx, &mut game).await?,
            }
        }
        (Action::Resign, Some(outcome)) => require(outcome == resigned, Error::GAME_OVER)?,
        (Action::OfferDraw, Some(outcome)) => require(outcome == agreed, Error::GAME_OVER)?,
        (Action::OfferRematch, None) => Err(Error::AlreadyPlaying)?,
        (Action::OfferRematch, Some(_)) => offer_rematch(tx, &mut game, side, player).await?,
        (Action::Decline, _) => {
            (game.view.draw_offer, game.view.rematch_offer) = (None, None);
            save(tx, &mut game).await?;
        }
    }
    Ok(game.view)
}

async fn offer_rematch(tx: &mut Tx, game: &mut StoredGame, side: Side, player: PlayerId) -> Result<()> {
    let view = &mut game.view;
    let is_there = view.seats[!side].person != crate::api::Person::Deleted;
    let (opponent, minutes) =
        game.players[!side].zip(view.minutes).filter(|_| is_there).ok_or(Error::NotOffered)?;
    if view.next_game.is_some() {
        return Ok(());
    }
    if view.rematch_offer.replace(side) == Some(!side) {
        let (next, pool) = (random::game_id(), Pool { variant: view.game.variant(), minutes });
        start(tx, next, pool, Origin::Arranged { rated: view.rematch_rated }, [player, opponent]).await?;
        (view.next_game, view.rematch_offer) = (Some(next), None);
    }
    save(tx, game).await
}
