//! Moves. Those that arrive together are read with one query and written with another.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use super::lifecycle::{end_if_overdue, finish, save_all};
use crate::{
    api::{self, Error, GameId, GameView},
    server::{
        Failure, Result,
        batcher::Batcher,
        failure::require,
        http::Caller,
        store::{self, PlayerId, Store, Tx, games::StoredGame},
    },
};

#[derive(Clone)]
pub struct Turn {
    game: GameId,
    player: PlayerId,
    ply: usize,
    text: String,
}

pub fn batcher(store: Arc<Store>) -> Batcher<Turn, GameView> {
    Batcher::start(move |turns| {
        let store = store.clone();
        async move { store.write(move |tx| Box::pin(play_all(tx, turns))).await }
    })
}

pub async fn play(caller: Caller, game: GameId, ply: usize, text: String) -> Result<GameView> {
    let player = caller.player().await?.id;
    caller.node.turns.ask(Turn { game, player, ply, text }).await
}

async fn play_all(tx: &mut Tx, turns: Vec<Turn>) -> Result<Vec<api::Result<GameView>>> {
    let found = store::games::find_all(tx, &Vec::from_iter(turns.iter().map(|turn| turn.game))).await?;
    let mut games: HashMap<GameId, StoredGame> = found.into_iter().map(|game| (game.view.id, game)).collect();
    let (mut verdicts, mut unsaved) = (Vec::new(), HashSet::new());
    for turn in &turns {
        let verdict = match games.get_mut(&turn.game) {
            Some(game) => play_one(tx, game, turn, &mut unsaved).await,
            None => Err(Error::NotFound.into()),
        };
        verdicts.push(match verdict {
            Ok(()) => Ok(turn.game),
            Err(Failure::Refused(error)) => Err(error),
            Err(failure) => return Err(failure),
        });
    }
    save_all(tx, games.values_mut().filter(|game| unsaved.contains(&game.view.id)).collect()).await?;
    Ok(verdicts.into_iter().map(|verdict| verdict.map(|id| games[&id].view.clone())).collect())
}

async fn play_one(
    tx: &mut Tx,
    game: &mut StoredGame,
    Turn { player, ply, text, .. }: &Turn,
    unsaved: &mut HashSet<GameId>,
) -> Result<()> {
    end_if_overdue(tx, game).await?;
    let (side, view) = (game.side_of(*player).ok_or(Error::NotYourGame)?, &mut game.view);
    let turn = view.game.variant().board().parse_move(text).ok_or(Error::Malformed)?;
    let is_repeat = view.game.moves().get(*ply) == Some(&turn) && view.game.positions()[*ply].turn() == side;
    if is_repeat {
        return Ok(());
    }
    require(view.outcome.is_none(), Error::GAME_OVER)?;
    require(*ply == view.game.ply(), Error::WrongTurn)?;
    require(side == view.game.position().turn(), Error::NotYourTurn)?;
    view.game.play(turn).map_err(Error::Illegal)?;
    view.clock = view.clock.map(|clock| clock.pressed(tx.now));
    // Playing on turns the opponent's offer down.
    view.draw_offer = view.draw_offer.filter(|&offering| offering == side);
    match view.game.outcome() {
        Some(outcome) => finish(tx, game, outcome).await?,
        None => drop(unsaved.insert(view.id)),
    }
    Ok(())
}
