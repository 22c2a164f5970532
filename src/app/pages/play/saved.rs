//! The saved game of each variant, for pages that lead to it.

use leptos_router::params::ParamsMap;
use rules::{Game, Variant};
use zen::Level;

use crate::{
    app::browser::{self, storage::Shelf},
    play::local_game::{LocalGame, Opponent, Settings},
    wire::Address,
};

/// In the address of a game that is played while waiting for an opponent, if the saved one is two friends'.
pub const BESIDE: &str = "beside";

const AGAINST: &str = "against";
const FRIEND: &str = "friend";

/// Leads to a game against Zen at this level or, with `None`, against a friend at this screen.
pub fn path_against(variant: Variant, level: Option<Level>) -> String {
    format!("{}?{AGAINST}={}", Address::Play(variant).path(), level.map_or(FRIEND, Level::key))
}

/// The settings that such a path asks for.
pub fn asked_for(query: &ParamsMap, settings: Settings) -> Option<Settings> {
    match query.get_str(AGAINST)? {
        FRIEND => Some(settings.against(None)),
        level => Some(settings.against(Some(level.parse().ok()?))),
    }
}

/// A game that ended under an earlier release joins the finished ones before anything replaces it.
pub fn keep_if_finished(local: &mut LocalGame) {
    local.take_finished(None).inspect(|finished| finished.keep(&Shelf::Device));
}

pub fn key(variant: Variant, is_beside: bool) -> String {
    if is_beside { format!("game-{BESIDE}.{variant}") } else { format!("game.{variant}") }
}

fn recall(variant: Variant, is_beside: bool) -> LocalGame {
    let first_visit =
        || LocalGame::new(browser::random_id(), Game::new(variant), Settings::first_visit(variant));
    Shelf::Device.recall(&key(variant, is_beside)).unwrap_or_else(first_visit)
}

fn change(variant: Variant, is_beside: bool, change: impl FnOnce(&mut LocalGame)) {
    let mut local = recall(variant, is_beside);
    keep_if_finished(&mut local);
    change(&mut local);
    Shelf::Device.remember(&key(variant, is_beside), &local);
}

pub fn saved_game(variant: Variant) -> LocalGame {
    recall(variant, false)
}

/// For a link that promises a game: a saved one that is over gives way to a new one.
pub fn expect_to_play(variant: Variant) {
    if recall(variant, false).outcome().is_some() {
        change(variant, false, |local| local.renew(browser::random_id()));
    }
}

/// Sets up practice against Zen from where this game stands, with the player to move. Returns its path.
pub fn play_on_from(game: Game, level: Level) -> String {
    let variant = game.variant();
    change(variant, false, |local| {
        *local = LocalGame::taking_over(browser::random_id(), game, Settings { level, ..local.settings })
    });
    Address::Play(variant).path()
}

/// Sets up a game against Zen, which is the saved one if that is such a game and not over. Returns its path.
pub fn play_zen(variant: Variant) -> String {
    let saved = recall(variant, false);
    let is_beside = saved.is_unfinished() && saved.settings.zen_side().is_none();
    change(variant, is_beside, |local| {
        let resumes = local.is_unfinished() && local.settings.zen_side().is_some();
        if !resumes {
            local.settings.opponent = Opponent::Computer;
            local.renew(browser::random_id());
        }
    });
    let path = Address::Play(variant).path();
    if is_beside { format!("{path}?{BESIDE}") } else { path }
}
