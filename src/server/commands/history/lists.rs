//! What anybody may read about a player. None of it reads a game's moves.

use rules::Variant;

use crate::{
    server::{
        commands::{caller::Caller, games::ratings},
        failure::Result,
        identity::Name,
        store::{self, Db, PlayerId, games::Summary, players::StoredAccount},
    },
    wire::{Error, HistoryEntry, HistoryPage, HistoryPlace, Leader, Profile},
};

const GAMES_PER_PAGE: usize = 20;
const GAMES_CHARTED: usize = 100;
const LEADERS: i64 = 50;

pub(super) async fn named(db: &mut Db, name: &str) -> Result<StoredAccount> {
    let name = Name::parse(name).map_err(|_| Error::NotFound)?;
    Ok(store::players::account(db, &name).await?.ok_or(Error::NotFound)?)
}

/// Oldest first, from the rating before the first game that it shows.
async fn chart(db: &mut Db, player: PlayerId, variant: Variant) -> Result<Vec<i32>> {
    let mut chart = store::results::latest_ratings(db, player, variant, GAMES_CHARTED + 1).await?;
    if chart.len() <= GAMES_CHARTED {
        chart.push(ratings::START);
    }
    chart.reverse();
    Ok(chart)
}

pub async fn player_profile(caller: Caller, name: String) -> Result<Profile> {
    let reading = caller.site.store.read(async |db| {
        let account = named(db, &name).await?;
        let mut charts = Vec::new();
        for variant in Variant::ALL {
            if variant.rated {
                charts.push((variant, chart(db, account.id, variant).await?));
            }
        }
        Ok(Profile {
            joined_at: account.created_at(),
            live_game: store::games::live_game_of(db, account.id).await?,
            standings: store::results::standings(db, account.id).await?,
            ratings: charts,
            name: account.name,
        })
    });
    reading.await
}

fn entry(place: HistoryPlace, games: &[Summary], player: PlayerId) -> Option<HistoryEntry> {
    let game = games.iter().find(|game| game.id == place.game)?;
    let side = game.side_of(player)?;
    let outcome = game.outcome?;
    Some(HistoryEntry {
        place,
        variant: game.variant,
        minutes: game.minutes,
        side,
        opponent: game.people[!side].clone(),
        outcome,
        rating_change: ratings::change(outcome, side).filter(|_| game.rated),
        assisted: game.assisted,
    })
}

pub async fn history(caller: Caller, name: String, before: Option<HistoryPlace>) -> Result<HistoryPage> {
    let reading = caller.site.store.read(async |db| {
        let player = named(db, &name).await?.id;
        let mut places = store::results::history(db, player, before, GAMES_PER_PAGE + 1).await?;
        let has_older = places.len() > GAMES_PER_PAGE;
        places.truncate(GAMES_PER_PAGE);
        let ids = Vec::from_iter(places.iter().map(|place| place.game));
        let summaries = store::games::summaries(db, &ids).await?;
        let games = places.iter().filter_map(|&place| entry(place, &summaries, player)).collect();
        Ok(HistoryPage { games, older: places.last().copied().filter(|_| has_older) })
    });
    reading.await
}

pub async fn leaderboard(caller: Caller, variant: Variant) -> Result<Vec<Leader>> {
    caller.site.store.read(async |db| store::results::leaders(db, variant, LEADERS).await).await
}
