//! Profiles, histories and leaderboards.

mod export;
mod zen_games;

use rules::Variant;

pub use self::{export::export, zen_games::report_zen_game};
use super::{
    Result,
    accounts::names::Name,
    games::ratings,
    http::Caller,
    store::{self, Db, players::StoredAccount},
};
use crate::api::{Error, HistoryEntry, HistoryPage, HistoryPlace, Leader, Profile};

const GAMES_PER_PAGE: usize = 20;
const GAMES_CHARTED: usize = 100;
const LEADERS: i64 = 50;

async fn named(db: &mut Db, name: &str) -> Result<StoredAccount> {
    let name = Name::parse(name).map_err(|_| Error::NotFound)?;
    Ok(store::players::account(db, &name).await?.ok_or(Error::NotFound)?)
}

pub async fn player_profile(caller: Caller, name: String) -> Result<Profile> {
    let db = &mut *caller.node.store.read().await?;
    let account = named(db, &name).await?;
    let mut charts = Vec::new();
    for variant in Variant::ALL.into_iter().filter(|variant| variant.rated) {
        let mut chart = store::results::latest_ratings(db, account.id, variant, GAMES_CHARTED + 1).await?;
        chart.extend((chart.len() <= GAMES_CHARTED).then_some(ratings::START));
        chart.reverse();
        charts.push((variant, chart));
    }
    Ok(Profile {
        joined_at: account.created_at(),
        live_game: store::games::live_game_of(db, account.id).await?,
        standings: store::results::standings(db, account.id).await?,
        ratings: charts,
        name: account.name,
    })
}

pub async fn history(caller: Caller, name: String, before: Option<HistoryPlace>) -> Result<HistoryPage> {
    let db = &mut *caller.node.store.read().await?;
    let player = named(db, &name).await?.id;
    let found = store::results::history(db, player, before, GAMES_PER_PAGE + 1).await?;
    let older = found.get(GAMES_PER_PAGE).map(|_| found[GAMES_PER_PAGE - 1].0);
    let games = found.into_iter().take(GAMES_PER_PAGE).filter_map(|(place, game)| {
        let (side, view) = (game.side_of(player)?, game.view);
        Some(HistoryEntry {
            place,
            variant: view.game.variant(),
            minutes: view.minutes,
            side,
            opponent: view.seats[!side].person.clone(),
            outcome: view.outcome?,
            rating_change: view.seats[side].rating_change,
        })
    });
    Ok(HistoryPage { games: games.collect(), older })
}

pub async fn leaderboard(caller: Caller, variant: Variant) -> Result<Vec<Leader>> {
    store::results::leaders(&mut *caller.node.store.read().await?, variant, LEADERS).await
}
