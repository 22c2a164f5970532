//! The page's logic that needs no browser.

mod games;
mod memory;
mod progress;
mod solving;
mod study;
