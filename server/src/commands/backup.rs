//! `morris backup`, `morris restore` and `morris check`.

use std::fs;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use time::UtcDateTime;

use super::data_folder::DataFolder;
use crate::store::{self, existing_database};

/// What the name of a dated backup looks like. Each 0 stands for a digit.
const DATED_NAME: &str = "morris-0000-00-00-000000.sqlite";

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    data: DataFolder,
    /// The new file to write or, with --keep, the folder for it
    file: PathBuf,
    /// Name the backup by its date, and then remove all but the newest N in that folder
    #[arg(long, value_name = "N")]
    keep: Option<NonZero<usize>>,
}

pub async fn back_up(Options { data, file, keep }: Options) -> Result<()> {
    let source = existing_database(&data.path)?;
    let copy = if keep.is_some() {
        fs::create_dir_all(&file).with_context(|| format!("cannot create {}", file.display()))?;
        file.join(format!("morris-{}.sqlite", timestamp()))
    } else {
        ensure!(!file.is_dir(), "{} is a folder; name a new file, or add --keep N", file.display());
        let folder = std::path::absolute(&file)?.with_file_name("");
        ensure!(folder.is_dir(), "there is no folder {}", folder.display());
        file.clone()
    };
    let games = store::back_up(&source, &copy).await?;
    if let Some(keep) = keep {
        remove_older(&file, &copy, keep.get() - 1).context("cannot remove the older backups")?;
    }
    Ok(writeln!(io::stdout(), "Wrote and checked {}. Games: {games}.", copy.display())?)
}

pub async fn restore(data: &Path, backup: &Path) -> Result<()> {
    let (games, replaced) = store::restore(backup, data, &timestamp()).await?;
    writeln!(
        io::stdout(),
        "Restored {}, with any games that were deleted after it was made. Games: {games}.",
        backup.display()
    )?;
    if let Some(replaced) = replaced {
        writeln!(io::stdout(), "The database that was there is now {}.", replaced.display())?;
    }
    Ok(())
}

pub async fn check(data: &Path) -> Result<()> {
    let file = existing_database(data)?;
    let games = store::check(&file).await?;
    Ok(writeln!(io::stdout(), "{} is sound. Games replayed: {games}.", file.display())?)
}

/// Leaves `newest` alone whatever its date, since a computer without a battery may start in the past.
fn remove_older(folder: &Path, newest: &Path, keep: usize) -> io::Result<()> {
    let is_dated = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.replace(|c: char| c.is_ascii_digit(), "0") == DATED_NAME
    };
    let mut older = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    older.retain(|path| is_dated(path) && path != newest);
    older.sort();
    older.iter().rev().skip(keep).try_for_each(fs::remove_file)
}

fn timestamp() -> String {
    let now = UtcDateTime::now();
    format!("{}-{:02}{:02}{:02}", now.date(), now.hour(), now.minute(), now.second())
}
