//! A SQLite database as files: the database, its write-ahead log, and the lock that keeps it to one server.

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    os::unix::fs::OpenOptionsExt,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};

/// What SQLite adds to a database's name for each of its files.
pub const SUFFIXES: [&str; 3] = ["", "-wal", "-shm"];
/// SQLite takes a shorter file for a new database.
const SMALLEST_PAGE: u64 = 512;

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// SQLite would start afresh, and delete the log with the latest games.
pub(super) fn check_not_cut(path: &Path) -> Result<()> {
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let log = with_suffix(&path, "-wal");
    let size = path.metadata().map_or(0, |file| file.len());
    ensure!(
        size >= SMALLEST_PAGE || !log.exists(),
        "{} is empty or cut short, although {} lies beside it; restore a backup, or move both away to start anew",
        path.display(),
        log.display()
    );
    Ok(())
}

/// Keeps every other zen2play off a database for as long as it is held.
pub struct Claim {
    /// With every symbolic link followed, as SQLite does to find the log.
    pub path: PathBuf,
    locks: [File; 2],
}

impl Claim {
    /// Creates the file if need be, readable by its owner alone, since it holds password hashes.
    pub fn take(path: &Path) -> Result<Claim> {
        Claim::lock_both(path).with_context(|| format!("cannot open {}", path.display()))
    }

    pub fn release(&self) -> std::io::Result<()> {
        self.locks.iter().try_for_each(File::unlock)
    }

    /// The lock on the file holds under any of its names. The one beside it holds while the file is replaced.
    fn lock_both(path: &Path) -> Result<Claim> {
        fs::create_dir_all(path.parent().context("the path names no file")?)?;
        let on_file = lock(path)?;
        let path = path.canonicalize()?;
        let beside = lock(&path.with_added_extension("lock"))?;
        Ok(Claim { path, locks: [on_file, beside] })
    }
}

fn lock(path: &Path) -> Result<File> {
    let file = OpenOptions::new().create(true).append(true).mode(0o600).open(path)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => bail!("a running zen2play is using it"),
        locked => locked?,
    }
    Ok(file)
}
