//! The value of every position of Nine and Twelve: a solver that writes them to files, and their reader.
//!
//! Each table asks only where one side, the hero, wins. The other side's wins are the same question with
//! the colours exchanged, and what neither wins is drawn.

mod cube;
mod file;
mod layout;
mod reader;
mod solver;
mod table;
mod verdict;

use std::path::PathBuf;

use rules::Variant;

pub use self::{
    reader::{Probe, Solution},
    solver::{Needs, Plan},
};

/// The games that can be solved.
pub const VARIANTS: [Variant; 2] = [Variant::TWELVE, Variant::NINE];

/// Within the user's data folder, if there is one.
pub fn default_folder() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("zen2play").join("solution"))
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}: {source}", path.display())]
    Io { path: PathBuf, source: std::io::Error },
    #[error("{} is damaged. Delete it, and solve the game again to replace it", .0.display())]
    Damaged(PathBuf),
    #[error("another program is solving into {}", .0.display())]
    Busy(PathBuf),
}

pub type Result<T> = std::result::Result<T, Error>;

fn at(path: &std::path::Path) -> impl FnOnce(std::io::Error) -> Error {
    move |source| Error::Io { path: path.to_owned(), source }
}
