//! Profiles, histories, leaderboards and exports.

mod export;
mod lists;
mod zen_games;

pub use self::{
    export::{Format, export},
    lists::{history, leaderboard, player_profile},
    zen_games::report_zen_game,
};
