//! What surrounds the pages: the site's navigation, and word of what goes on elsewhere.

mod game_tabs;
mod language_menu;
mod page;
mod reminder;

pub use self::{
    game_tabs::GameTabs,
    language_menu::LanguageMenu,
    page::{DeadEnd, Page, sign_in_path},
    reminder::Reminder,
};
