use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use sqlx::Connection;
use tempfile::NamedTempFile;

use crate::server::{
    store::{
        self, Db, Location,
        games::Unreadable,
        sqlite_file::{Claim, SUFFIXES, with_suffix},
    },
    time::Time,
};

/// The copy has a name of its own and goes when it is dropped, so that one that fails is never taken for whole.
async fn copy_beside(db: &mut Db, destination: &Path) -> Result<NamedTempFile> {
    let destination = std::path::absolute(destination)?;
    let folder = destination.parent().context("the path names no file")?;
    let copy = tempfile::Builder::new().prefix("zen2play-").suffix(".part").tempfile_in(folder)?;
    store::copy::into_file(db, copy.path()).await?;
    copy.as_file().sync_all()?;
    Ok(copy)
}

/// Safe while a server runs, and changes nothing in the database.
pub async fn back_up(url: &str, file: &Path) -> Result<()> {
    let location @ Location::File(_) = Location::parse(url)? else {
        bail!("this command is for SQLite; back PostgreSQL up with pg_dump")
    };
    let mut db = store::connect_to_existing(&location).await?;
    ensure!(!file.exists(), "{} exists already", file.display());
    let copy = copy_beside(&mut db, file).await;
    db.close().await?;
    let kept = copy.and_then(|copy| Ok(copy.persist_noclobber(file).map_err(|failed| failed.error)?));
    kept.map(drop).with_context(|| format!("cannot write {}", file.display()))
}

pub struct Restored {
    pub destination: PathBuf,
    /// Where the database that was there has been kept.
    pub replaced: Option<PathBuf>,
    pub unreadable: Vec<Unreadable>,
}

pub async fn restore(url: &str, backup: &Path) -> Result<Restored> {
    let Location::File(path) = Location::parse(url)? else {
        bail!("this command is for SQLite; restore PostgreSQL with pg_restore")
    };
    let checked = check(backup).await;
    let (mut source, unreadable) =
        checked.with_context(|| format!("{} cannot be restored", backup.display()))?;

    let claim = Claim::take(&path)?;
    let copy = copy_beside(&mut source, &claim.path).await?;
    source.close().await?;
    let replaced = put_aside(&claim.path)?;
    copy.persist(&claim.path)?;
    Ok(Restored { destination: claim.path.clone(), replaced, unreadable })
}

async fn check(backup: &Path) -> Result<(Db, Vec<Unreadable>)> {
    let mut db = store::connect_to_existing(&Location::of_file(backup)?).await?;
    store::copy::check_integrity(&mut db).await?;
    let unreadable = store::games::each_text(&mut db, |game| Ok(game.replay().map(drop)?)).await?;
    Ok((db, unreadable))
}

/// The write-ahead log goes with the old file, even an empty one, since it would damage the new.
fn put_aside(path: &Path) -> Result<Option<PathBuf>> {
    if path.metadata()?.len() == 0 && !with_suffix(path, "-wal").exists() {
        return Ok(None);
    }
    let kept = path.with_added_extension(format!("replaced-{}", Time::default().now().0));
    for suffix in SUFFIXES.into_iter().filter(|suffix| with_suffix(path, suffix).exists()) {
        fs::rename(with_suffix(path, suffix), with_suffix(&kept, suffix))?;
    }
    Ok(Some(kept))
}
