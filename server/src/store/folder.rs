//! The database's files in the data folder.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

pub(super) fn database(folder: &Path) -> PathBuf {
    folder.join("morris.sqlite")
}

/// The database's path, for commands to which a missing one means a mistyped folder.
pub fn existing_database(folder: &Path) -> anyhow::Result<PathBuf> {
    ensure!(database(folder).is_file(), "there is no morris.sqlite in {}", folder.display());
    Ok(database(folder))
}

/// One of the files that SQLite keeps beside a database: `-wal` or `-shm`.
pub(super) fn beside(file: &Path, suffix: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Keeps other servers out of `folder` until the result is dropped, or the process ends in any way.
pub fn lock_folder(folder: &Path) -> anyhow::Result<File> {
    let lock = std::fs::create_dir_all(folder).and_then(|()| File::create(folder.join("server.lock")));
    let lock = lock.with_context(|| format!("cannot write to {}", folder.display()))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => {
            bail!("a server is already running on {}; stop it first", folder.display())
        }
        Err(TryLockError::Error(error)) => Err(error).context(format!("cannot lock {}", folder.display())),
    }
}
