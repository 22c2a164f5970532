//! Games: whole, in summary, and who sits at them.

mod reading;
mod seats;
mod summaries;
mod writing;

pub use self::{
    reading::{StoredGame, Unreadable, each_text, find, find_all, overdue},
    seats::{free_seats, live_game_of, take_seat},
    summaries::{Summary, latest_live, rated_between, summaries},
    writing::{NewGame, add, check_writable, set_aside, update_all},
};
