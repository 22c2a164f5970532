//! Everything that is stored about a player, as one file.

use rules::clock::Timestamp;
use serde::Serialize;

use crate::{
    api::{GameView, Person, Standing},
    server::{Result, http::Caller, store},
};

const FORMAT_VERSION: u32 = 1;
const GAMES_PER_QUERY: usize = 200;

#[derive(Serialize)]
pub struct Export {
    version: u32,
    name: String,
    joined_at: Timestamp,
    standings: Vec<Standing>,
    /// Newest first.
    games: Vec<GameView>,
}

impl Export {
    /// The games alone, as the text that mill programs exchange.
    pub fn records(&self) -> String {
        self.games.iter().map(record).collect::<Vec<_>>().join("\n")
    }
}

fn record(view: &GameView) -> String {
    let [first, second] = view.seats.0.each_ref().map(|seat| match &seat.person {
        Person::Account(name) => name.clone(),
        Person::Zen(level) => format!("Zen, {} (computer)", level.key()),
        Person::Guest | Person::Deleted => "?".to_owned(),
    });
    let day = time::UtcDateTime::from_unix_timestamp(view.started_at.0 / 1000)
        .unwrap_or(time::UtcDateTime::UNIX_EPOCH);
    let date = format!("{}.{:02}.{:02}", day.year(), u8::from(day.month()), day.day());
    let event = if view.rated { "Rated game" } else { "Unrated game" };
    let tags =
        [("Event", event), ("Site", "zen2play"), ("Date", &date), ("White", &first), ("Black", &second)];
    rules::record::write(&view.game, view.outcome, &tags)
}

pub async fn export(caller: &Caller) -> Result<Export> {
    let name = caller.account().await?.name.unwrap_or_default();
    caller.node.limits.export(&name)?;
    let db = &mut *caller.node.store.read().await?;
    let account = super::named(db, &name).await?;
    let (mut games, mut before) = (Vec::new(), None);
    if let Some(live) = store::games::live_game_of(db, account.id).await? {
        games.extend(store::games::find(db, live).await?.map(|game| game.view));
    }
    loop {
        let page = store::results::history(db, account.id, before, GAMES_PER_QUERY).await?;
        let Some(&(last, _)) = page.last() else { break };
        before = Some(last);
        games.extend(page.into_iter().map(|(_, game)| game.view));
    }
    let standings = store::results::standings(db, account.id).await?;
    Ok(Export { version: FORMAT_VERSION, joined_at: account.created_at(), name, standings, games })
}
