//! Opening, closing and copying the database.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqlitePool};

use super::writer::Writer;
use super::{Entry, StoreError, migrations};

const FILE_NAME: &str = "morris.sqlite";
/// How long a write waits for another process's lock before the move is refused.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
/// 64 MiB, which SQLite takes as a negative number of KiB. It holds the newest page of every live game.
const WRITER_CACHE: &str = "-65536";
const READERS: u32 = 4;

#[derive(Clone)]
pub struct Store {
    /// For reads, and for the few writes that are not part of a game's log.
    pub(super) pool: SqlitePool,
    writer: Writer,
}

impl Store {
    /// Opens the database in `folder`, creating and migrating it as needed.
    pub async fn open(folder: &Path) -> anyhow::Result<Store> {
        std::fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
        let options = options(folder).create_if_missing(true);
        let opened = async {
            let mut connection = options.clone().pragma("cache_size", WRITER_CACHE).connect().await?;
            migrations::all().run(&mut connection).await?;
            let pool = SqlitePoolOptions::new().max_connections(READERS).test_before_acquire(false);
            let pool = pool.acquire_timeout(LOCK_PATIENCE).connect_with(options).await?;
            anyhow::Ok(Store { pool, writer: Writer::start(connection) })
        };
        opened.await.with_context(|| format!("cannot open {}", folder.join(FILE_NAME).display()))
    }

    /// Like [`Store::open`], for commands to which a missing database means a mistyped path.
    pub async fn open_existing(folder: &Path) -> anyhow::Result<Store> {
        expect_database(folder)?;
        Store::open(folder).await
    }

    /// Stores all of `entries` or none. Once it returns `Ok` they survive a power cut.
    pub async fn commit(&self, entries: Vec<Entry>) -> Result<(), StoreError> {
        self.writer.commit(entries).await
    }

    /// Finishes the queued writes and folds the write-ahead log into the database file.
    pub async fn close(&self) {
        self.pool.close().await;
        self.writer.close().await;
    }
}

/// Copies a consistent snapshot of the database in `folder` to `file`. It does not migrate, so it is
/// safe beside a server of any release.
pub async fn back_up(folder: &Path, file: &Path) -> anyhow::Result<()> {
    expect_database(folder)?;
    ensure!(!file.exists(), "{} already exists", file.display());
    // Written under another name first, so that a file with the right name is always whole.
    let unfinished = file.with_added_extension(format!("{}.part", std::process::id()));
    let copied = async {
        let mut connection = options(folder).connect().await?;
        let target = unfinished.to_str().context("the path is not UTF-8")?;
        sqlx::query("VACUUM INTO ?").bind(target).execute(&mut connection).await?;
        connection.close().await?;
        std::fs::File::options().write(true).open(&unfinished)?.sync_all()?;
        anyhow::Ok(std::fs::rename(&unfinished, file)?)
    };
    let result = copied.await.with_context(|| format!("cannot write {}", file.display()));
    result.inspect_err(|_| drop(std::fs::remove_file(&unfinished)))
}

fn expect_database(folder: &Path) -> anyhow::Result<()> {
    ensure!(folder.join(FILE_NAME).is_file(), "there is no {FILE_NAME} in {}", folder.display());
    Ok(())
}

fn options(folder: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(folder.join(FILE_NAME))
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        .busy_timeout(LOCK_PATIENCE)
        .disable_statement_logging()
}
