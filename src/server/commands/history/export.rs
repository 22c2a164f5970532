//! Everything that is stored about a player, a few games at a time, so that no history fills the memory.

use std::sync::Arc;

use anyhow::Context;
use futures_util::{Stream, stream};
use rules::{record, tree::Tree};
use serde_json::json;

use super::lists::named;
use crate::{
    server::{
        commands::{caller::Caller, games, site::Site},
        failure::Result,
        store::{self, Db, PlayerId},
    },
    wire::{GameId, GameView, HistoryPlace, Person},
};

const FORMAT_VERSION: u32 = 1;
const GAMES_AT_A_TIME: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// One JSON object, whose `games` are newest first.
    Everything,
    /// The games alone, as the text that mill programs exchange.
    Records,
}

struct Export {
    site: Arc<Site>,
    player: PlayerId,
    format: Format,
    /// What is to go out before the next games.
    pending: String,
    live_game: Option<GameId>,
    before: Option<HistoryPlace>,
    has_games: bool,
    is_complete: bool,
}

pub async fn export(caller: Caller, format: Format) -> Result<impl Stream<Item = Result<String>> + use<>> {
    let account = caller.account().await?;
    caller.site.limits.export(account.id)?;
    let reading = caller.site.store.read(async |db| {
        let live_game = store::games::live_game_of(db, account.id).await?;
        Ok((heading(db, &account.name).await?, live_game))
    });
    let (heading, live_game) = reading.await?;
    let export = Export {
        site: caller.site,
        player: account.id,
        format,
        pending: if format == Format::Everything { heading } else { String::new() },
        live_game,
        before: None,
        has_games: false,
        is_complete: false,
    };
    Ok(stream::try_unfold(export, Export::next_piece))
}

/// The JSON object up to its first game.
async fn heading(db: &mut Db, name: &str) -> Result<String> {
    let account = named(db, name).await?;
    let standings = json!(store::results::standings(db, account.id).await?);
    let progress = json!(store::progress::since(db, account.id, 0, i64::MAX).await?.facts);
    let joined_at = account.created_at().0;
    let name = json!(account.name);
    let about = format!(r#""version":{FORMAT_VERSION},"name":{name},"joined_at":{joined_at}"#);
    Ok(format!(r#"{{{about},"standings":{standings},"progress":{progress},"games":["#))
}

impl Export {
    async fn next_piece(mut self) -> Result<Option<(String, Export)>> {
        if self.is_complete {
            return Ok(None);
        }
        let views = self.next_games().await?;
        let writing = tokio::task::spawn_blocking(move || {
            views.iter().for_each(|view| self.append(view));
            if self.is_complete && self.format == Format::Everything {
                self.pending.push_str("]}");
            }
            (std::mem::take(&mut self.pending), self)
        });
        Ok(Some(writing.await.context("an export stopped")?))
    }

    async fn next_games(&mut self) -> Result<Vec<GameView>> {
        let site = self.site.clone();
        let reading = site.store.read(async |db| {
            let places = store::results::history(db, self.player, self.before, GAMES_AT_A_TIME).await?;
            self.is_complete = places.len() < GAMES_AT_A_TIME;
            self.before = places.last().copied();
            let mut ids = Vec::from_iter(self.live_game.take());
            ids.extend(places.iter().map(|place| place.game));

            let mut views = Vec::new();
            for found in store::games::find_all(db, &ids).await? {
                match found {
                    Ok(mut game) => {
                        games::add_rating_changes(&mut game.view);
                        views.push(game.view);
                    }
                    Err(unreadable) => leave_out(&unreadable.id, &unreadable.reason),
                }
            }
            views.sort_by_key(|view| ids.iter().position(|&id| id == view.id));
            Ok(views)
        });
        reading.await
    }

    fn append(&mut self, view: &GameView) {
        let (separator, text) = match self.format {
            Format::Everything => (",", Ok(json!(view).to_string())),
            Format::Records => ("\n", record(view)),
        };
        match text {
            Ok(text) => {
                self.pending.extend(self.has_games.then_some(separator));
                self.pending.push_str(&text);
                self.has_games = true;
            }
            Err(error) => leave_out(view.id.as_str(), &error.to_string()),
        }
    }
}

fn leave_out(game: &str, reason: &str) {
    tracing::error!(game, reason, "an export leaves out an unreadable game");
}

fn record(view: &GameView) -> anyhow::Result<String> {
    let [first, second] = view.seats.0.each_ref().map(|seat| match &seat.person {
        Person::Account(name) => name.clone(),
        Person::Zen(level) => format!("Zen, {} (computer)", level.key()),
        Person::Guest | Person::Deleted => "?".to_owned(),
    });
    let day = time::UtcDateTime::from_unix_timestamp(view.started_at.0 / 1000)?;
    let date = format!("{}.{:02}.{:02}", day.year(), u8::from(day.month()), day.day());
    let event = match (view.rated, view.assisted) {
        (true, _) => "Rated game",
        (false, false) => "Unrated game",
        (false, true) => "Unrated game, with Undo or Hint",
    };
    let tags =
        [("Event", event), ("Site", "zen2play"), ("Date", &date), ("White", &first), ("Black", &second)];
    Ok(record::write(&Tree::of(&view.game.replay()?, view.outcome).tagged(&tags)))
}
