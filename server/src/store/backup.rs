//! Copying the database out of the data folder, and back in.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use sqlx::Connection;

use super::check::{check, check_structure};
use super::folder::{beside, database, lock_folder};
use super::inspect::{expect_known_format, open_to_read};

/// Writes a consistent snapshot of the database `source` to `copy`, and checks it. Returns the number of games.
pub async fn back_up(source: &Path, copy: &Path) -> anyhow::Result<usize> {
    ensure!(!copy.exists(), "{} already exists", copy.display());
    // Written under another name first, so that a file with the right name is always whole and sound.
    let unfinished = copy.with_added_extension(format!("{}.part", std::process::id()));
    let cannot_write = || format!("cannot write {}", copy.display());
    let copied = async {
        let mut db = open_to_read(source).await?;
        expect_known_format(&mut db, source).await?;
        // Copying would skip rows that damage has cut off, and leave a copy that looks sound.
        check_structure(&mut db, source).await?;
        let target = unfinished.to_str().context("the path is not UTF-8")?;
        sqlx::query("VACUUM INTO ?").bind(target).execute(&mut db).await.with_context(cannot_write)?;
        db.close().await?;
        let games = check(&unfinished).await.context("the copy failed its check, so no backup was made")?;
        rename_durably(&unfinished, copy).with_context(cannot_write)?;
        Ok(games)
    };
    copied.await.inspect_err(|_| drop(fs::remove_file(&unfinished)))
}

/// Makes `backup` the database in `folder`, without migrating it. The one that was there is moved to a new
/// file with `stamp` in its name. Returns the number of games, and that file.
pub async fn restore(backup: &Path, folder: &Path, stamp: &str) -> anyhow::Result<(usize, Option<PathBuf>)> {
    let _lock = lock_folder(folder)?;
    let (current, replaced) = (database(folder), folder.join(format!("replaced-{stamp}.sqlite")));
    let incoming = folder.join(format!("restoring-{stamp}.sqlite"));
    ensure!(!replaced.exists(), "{} already exists", replaced.display());
    let games = back_up(backup, &incoming).await?;
    // Root restores, but the server runs as the folder's owner.
    #[cfg(unix)]
    for file in [&incoming, &folder.join("server.lock")] {
        use std::os::unix::fs::{MetadataExt, chown};
        let owner = folder.metadata()?;
        let _ = chown(file, Some(owner.uid()), Some(owner.gid()));
    }
    // The log goes with its database. Left behind, SQLite would apply it to the backup.
    for suffix in ["", "-wal", "-shm"].into_iter().filter(|suffix| beside(&current, suffix).exists()) {
        fs::rename(beside(&current, suffix), beside(&replaced, suffix))?;
    }
    rename_durably(&incoming, &current)?;
    Ok((games, replaced.exists().then_some(replaced)))
}

fn rename_durably(from: &Path, to: &Path) -> std::io::Result<()> {
    File::options().write(true).open(from)?.sync_all()?;
    fs::rename(from, to)?;
    #[cfg(unix)]
    File::open(std::path::absolute(to)?.parent().unwrap_or(to))?.sync_all()?;
    Ok(())
}
