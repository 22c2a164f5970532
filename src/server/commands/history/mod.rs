//! Profiles, histories, leaderboards, progress and exports.

mod export;
mod lists;
mod progress;
mod zen_games;

pub use self::{
    export::{Format, export},
    lists::{history, leaderboard, player_profile},
    progress::sync_progress,
    zen_games::report_zen_game,
};
