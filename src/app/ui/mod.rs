//! Small parts that every page uses.

mod button;
mod choice;
mod copy;
mod dialog;
mod form;
mod header;
mod language_menu;
pub mod notice;
mod page;
mod rows;

pub use button::{Button, Icon};
pub use choice::{Choice, Menu, Options};
pub use copy::CopyButton;
pub use dialog::Dialog;
pub use form::{Field, Form, Submission};
pub use header::Header;
pub use language_menu::LanguageMenu;
pub use page::{Aside, Card, Link, Page};
pub use rows::{Row, Rows};
