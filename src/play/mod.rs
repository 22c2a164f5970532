//! The page's logic that needs no browser, and so is tested without one.

pub mod catalogue;
pub mod credit;
pub mod input;
pub mod lesson;
pub mod link;
pub mod local_game;
pub mod online_game;
pub mod review;
pub mod saves;
pub mod scene;
