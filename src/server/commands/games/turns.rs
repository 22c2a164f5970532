//! Moves. Those that arrive together are read with one query and written with another.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use rules::{Outcome, Reason, record::MAX_TURNS};

use super::{
    lifecycle::{end_if_overdue, finish, save_all},
    loading,
};
use crate::{
    server::{
        commands::{batcher::Batcher, caller::Caller, site::TurnRequest},
        failure::{Failure, Result, require},
        store::{Store, Tx, games::StoredGame},
    },
    wire::{self, Error, GameId, GameView},
};

pub fn turn_batcher(store: Arc<Store>) -> Batcher<TurnRequest, GameView> {
    Batcher::start(move |requests| {
        let store = store.clone();
        async move { store.write(move |tx| Box::pin(play_all(tx, requests))).await }
    })
}

/// The mover's clock stops when the move arrives, however long it then waits or if it cannot be stored.
pub async fn play(caller: Caller, game: GameId, ply: usize, text: String) -> Result<GameView> {
    let site = &caller.site;
    let waiting = site.store.stalls.move_arrived();
    let arrived_at = waiting.arrived_at;
    let playing = async {
        let player = caller.player().await?.id;
        site.turns.ask(TurnRequest { game, player, ply, text, arrived_at }).await
    };
    let answer = playing.await;
    match &answer {
        Ok(_) => site.health.move_stored(),
        Err(Failure::Internal(_) | Failure::Refused(Error::Unavailable)) => {
            site.health.move_refused(site.now());
            waiting.refuse();
        }
        Err(Failure::Refused(_)) => {}
    }
    answer
}

async fn play_all(tx: &mut Tx, requests: Vec<TurnRequest>) -> Result<Vec<wire::Result<GameView>>> {
    let ids = Vec::from_iter(requests.iter().map(|request| request.game));
    let found = loading::find_all(tx, &ids).await?;
    let mut games: HashMap<GameId, StoredGame> = found.into_iter().map(|game| (game.view.id, game)).collect();
    let mut verdicts = Vec::new();
    let mut unsaved = HashSet::new();
    for request in &requests {
        let verdict = match games.get_mut(&request.game) {
            Some(game) => play_one(tx, game, request, &mut unsaved).await,
            None => Err(Error::NotFound.into()),
        };
        verdicts.push(match verdict {
            Ok(()) => Ok(request.game),
            Err(Failure::Refused(error)) => Err(error),
            Err(failure) => return Err(failure),
        });
    }
    save_all(tx, games.values_mut().filter(|game| unsaved.contains(&game.view.id)).collect()).await?;
    Ok(verdicts.into_iter().map(|verdict| verdict.map(|id| games[&id].view.clone())).collect())
}

/// The game is replayed last, so that only the player who is to move can cause that.
async fn play_one(
    tx: &mut Tx,
    game: &mut StoredGame,
    request: &TurnRequest,
    unsaved: &mut HashSet<GameId>,
) -> Result<()> {
    let side = game.side_of(request.player).ok_or(Error::NotYourGame)?;
    let is_mover = game.view.clock.is_some_and(|clock| clock.mover() == side);
    let arrived_at = request.arrived_at.min(tx.now);
    end_if_overdue(tx, game, if is_mover { arrived_at } else { tx.judged_at }).await?;

    let board = game.view.game.variant.board();
    let turn = board.parse_move(&request.text).ok_or(Error::Malformed)?;
    let text = board.move_text(turn);
    let is_own_ply = request.ply % 2 == side as usize;
    if is_own_ply && game.view.game.turns().nth(request.ply) == Some(&text) {
        let now = tx.now;
        return loading::complete(tx, game, now).await;
    }
    let view = &mut game.view;
    require(view.outcome.is_none(), Error::GAME_OVER)?;
    require(request.ply == view.game.ply(), Error::WrongTurn)?;
    require(is_mover, Error::NotYourTurn)?;
    let mut replayed = loading::replay(tx, view).await?;
    replayed.play(turn).map_err(Error::Illegal)?;

    view.game.push(&text);
    view.clock = view.clock.map(|clock| clock.pressed(arrived_at).held_until(tx.now));
    // Playing on turns the opponent's offer down.
    view.draw_offer = view.draw_offer.filter(|&offering| offering == side);
    // Every game must fit in a record.
    let too_long = (replayed.ply() >= MAX_TURNS).then_some(Outcome::Draw(Reason::MoveLimit));
    match replayed.outcome().or(too_long) {
        Some(outcome) => finish(tx, game, outcome).await?,
        None => drop(unsaved.insert(view.id)),
    }
    Ok(())
}
