//! The page's logic that needs no browser, and so is tested without one.

pub mod attempt;
pub mod catalogue;
pub mod credit;
pub mod daily;
pub mod finished;
pub mod input;
pub mod journal;
pub mod ladder;
pub mod lesson;
pub mod link;
pub mod local_game;
pub mod online_game;
pub mod saves;
pub mod scene;
pub mod study;
pub mod training;
