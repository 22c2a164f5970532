//! The commands of a game between people. Each is harmless to repeat.

mod actions;
mod lifecycle;
mod loading;
pub mod ratings;
mod turns;

pub use self::{
    actions::{act, resign_live_game, withdraw_offers},
    lifecycle::{Origin, end_on_time, require_free, save, start},
    loading::{add_rating_changes, find, view},
    turns::{play, turn_batcher},
};
