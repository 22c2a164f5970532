//! The commands of a game between people. Each is harmless to repeat.

mod lifecycle;
pub mod ratings;

use rules::{Outcome, Reason, Side};

pub use self::lifecycle::{Origin, finish, load, load_on_time, save, start};
use super::{
    Result,
    failure::require,
    http::Caller,
    random,
    store::{PlayerId, Tx, games::StoredGame},
};
use crate::api::{Action, Error, GameId, GameView, Pool};

async fn seated(tx: &mut Tx, id: GameId, player: PlayerId) -> Result<(StoredGame, Side)> {
    let game = load_on_time(tx, id).await?;
    let side = game.side_of(player).ok_or(Error::NotYourGame)?;
    Ok((game, side))
}

pub async fn play(caller: Caller, id: GameId, ply: usize, text: String) -> Result<GameView> {
    let player = caller.player().await?.id;
    caller.node.store.write(move |tx| Box::pin(play_turn(tx, id, player, ply, text))).await
}

async fn play_turn(tx: &mut Tx, id: GameId, player: PlayerId, ply: usize, text: String) -> Result<GameView> {
    let (mut game, side) = seated(tx, id, player).await?;
    let view = &mut game.view;
    let turn = view.game.variant().board().parse_move(&text).ok_or(Error::Malformed)?;
    let is_repeat = view.game.moves().get(ply) == Some(&turn) && view.game.positions()[ply].turn() == side;
    if is_repeat {
        return Ok(game.view);
    }
    require(view.outcome.is_none(), Error::GAME_OVER)?;
    require(ply == view.game.ply(), Error::WrongTurn)?;
    require(side == view.game.position().turn(), Error::NotYourTurn)?;
    view.game.play(turn).map_err(Error::Illegal)?;
    view.clock = view.clock.map(|clock| clock.pressed(tx.now));
    // Playing on turns the opponent's offer down.
    view.draw_offer = view.draw_offer.filter(|&offering| offering == side);
    match view.game.outcome() {
        Some(outcome) => finish(tx, &mut game, outcome).await?,
        None => save(tx, &mut game).await?,
    }
    Ok(game.view)
}

pub async fn act(caller: Caller, id: GameId, action: Action) -> Result<GameView> {
    let player = caller.player().await?.id;
    caller.node.store.write(move |tx| Box::pin(take_action(tx, id, player, action))).await
}

pub async fn take_action(tx: &mut Tx, id: GameId, player: PlayerId, action: Action) -> Result<GameView> {
    let (mut game, side) = seated(tx, id, player).await?;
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
