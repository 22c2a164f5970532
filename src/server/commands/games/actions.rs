//! Resigning, aborting, and offers of a draw or a rematch. None of them replays the game.

use rules::{BySide, Outcome, Reason, Side};

use super::{
    lifecycle::{Origin, end_if_overdue, finish, require_free, save, start},
    loading,
};
use crate::{
    server::{
        commands::caller::Caller,
        events::{Event, Topic},
        failure::{Failure, Result, require},
        random,
        store::{self, PlayerId, Tx, games::StoredGame},
    },
    wire::{Action, Error, GameId, GameView, Person, Pool},
};

/// Turns, both sides' together, before a side may offer a draw again.
const TURNS_BETWEEN_OFFERS: usize = 20;

pub async fn act(caller: Caller, id: GameId, action: Action) -> Result<GameView> {
    let player = caller.player().await?.id;
    caller.site.store.write(move |tx| Box::pin(take_action(tx, id, player, action))).await
}

async fn take_action(tx: &mut Tx, id: GameId, player: PlayerId, action: Action) -> Result<GameView> {
    let mut game = loading::find(tx, id).await?.ok_or(Error::NotFound)?;
    let side = game.side_of(player).ok_or(Error::NotYourGame)?;
    end_if_overdue(tx, &mut game, tx.judged_at).await?;
    let now = tx.now;
    loading::complete(tx, &mut game, now).await?;

    let has_begun = game.view.has_begun();
    let given_up = if has_begun { Outcome::Win(!side, Reason::Resigned) } else { Outcome::Abandoned };
    match (action, game.view.outcome) {
        (Action::Abort, None) if has_begun => Err(Error::WrongTurn)?,
        (Action::Abort | Action::Resign, None) => finish(tx, &mut game, given_up).await?,
        (Action::Abort | Action::Resign, Some(outcome)) => require(outcome == given_up, Error::GAME_OVER)?,
        (Action::OfferDraw, None) => offer_draw(tx, &mut game, side).await?,
        (Action::OfferDraw, Some(outcome)) => require(outcome == AGREED, Error::GAME_OVER)?,
        (Action::OfferRematch, None) => Err(Error::AlreadyPlaying)?,
        (Action::OfferRematch, Some(_)) => offer_rematch(tx, &mut game, side).await?,
        (Action::Decline, _) => decline(tx, &mut game, side).await?,
    }
    Ok(game.view)
}

const AGREED: Outcome = Outcome::Draw(Reason::Agreed);

async fn offer_draw(tx: &mut Tx, game: &mut StoredGame, side: Side) -> Result<()> {
    let view = &mut game.view;
    require(view.game.variant.draw_by_agreement && view.has_begun(), Error::NotOffered)?;
    match view.draw_offer {
        Some(offering) if offering == side => Ok(()),
        Some(_) => finish(tx, game, AGREED).await,
        None => {
            require(view.may_offer(side), Error::OfferTooSoon)?;
            view.draw_offer = Some(side);
            view.seats[side].offers_from = view.game.ply() + TURNS_BETWEEN_OFFERS;
            save(tx, game).await
        }
    }
}

async fn offer_rematch(tx: &mut Tx, game: &mut StoredGame, side: Side) -> Result<()> {
    let view = &mut game.view;
    let ([Some(first), Some(second)], Some(minutes)) = (game.players.0, view.minutes) else {
        return Err(Error::NotOffered.into());
    };
    require(view.seats[!side].person != Person::Deleted, Error::NotOffered)?;
    if view.next_game.is_some() || view.rematch_offer == Some(side) {
        return Ok(());
    }
    let players = BySide([first, second]);
    if view.rematch_offer.is_none() {
        require(view.may_offer(side), Error::OfferTooSoon)?;
        view.rematch_offer = Some(side);
    } else {
        require_free(tx, players[side]).await?;
        let opponents_game = store::games::live_game_of(tx, players[!side]).await?;
        require(opponents_game.is_none(), Error::OpponentIsPlaying)?;
        let next = random::game_id();
        let pool = Pool { variant: view.game.variant, minutes };
        start(tx, next, pool, Origin::Arranged, view.rematch_rated, BySide([second, first])).await?;
        view.next_game = Some(next);
        view.rematch_offer = None;
    }
    save_and_tell_players(tx, game).await
}

async fn decline(tx: &mut Tx, game: &mut StoredGame, side: Side) -> Result<()> {
    let view = &mut game.view;
    let Some(offering) = view.draw_offer.take().or(view.rematch_offer.take()) else { return Ok(()) };
    if view.outcome.is_some() && offering != side {
        // No turn follows the end, so a rematch that was turned down stays so.
        view.seats[offering].offers_from = view.game.ply() + 1;
    }
    save_and_tell_players(tx, game).await
}

/// A player hears of a rematch on whatever page they are.
async fn save_and_tell_players(tx: &mut Tx, game: &mut StoredGame) -> Result<()> {
    for player in game.players.0.into_iter().flatten() {
        tx.emit(Event::Changed(Topic::Player(player)));
    }
    save(tx, game).await
}

/// For a game one of whose players has gone.
pub async fn withdraw_offers(tx: &mut Tx, id: GameId) -> Result<()> {
    let Some(mut game) = loading::find(tx, id).await? else { return Ok(()) };
    game.view.rematch_offer = None;
    save_and_tell_players(tx, &mut game).await
}

/// So that the opponent gets their result. A game that turns out to be over, or unreadable, needs nothing more.
pub async fn resign_live_game(tx: &mut Tx, player: PlayerId) -> Result<()> {
    let Some(id) = store::games::live_game_of(tx, player).await? else { return Ok(()) };
    match take_action(tx, id, player, Action::Resign).await {
        Ok(_) | Err(Failure::Refused(_)) => Ok(()),
        Err(failure) => Err(failure),
    }
}
