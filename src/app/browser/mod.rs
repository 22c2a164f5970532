//! The browser's services. Listeners and timers last as long as the effect or component that made them.

mod address;
mod document;
mod double_tap;
mod download;
pub mod offline;
pub mod sound;
pub mod storage;
mod time;

pub use self::{
    address::{full_link, push_address, replace_address},
    document::{fetch, is_online, listen, meta, presence, random_id, visibility},
    double_tap::ignore_double_taps,
    download::download,
    time::{after, current_day, every, now, sleep, today, wall_time, within},
};
