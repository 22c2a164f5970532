//! The page.

#[macro_use]
mod words;

mod board;
mod browser;
mod frame;
mod online;
mod pages;
mod phrases;
mod root;
mod table;
mod ui;
mod zen_client;

pub use self::root::mount;
