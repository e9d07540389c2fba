//! The database. All SQL is in this module.

mod games;
mod record;
mod writer;

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use morris::wire::{Code, Refusal};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqlitePool};

pub use self::record::Record;
use self::writer::Writer;

const FILE_NAME: &str = "morris.sqlite";
/// How long a write waits for another process's lock before the move is refused.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
/// In SQLite's notation, 64 MiB: room for the last page of every live game.
const WRITER_CACHE: &str = "-65536";
const READERS: u32 = 4;

#[derive(Clone)]
pub struct Store {
    /// For reads, and the few writes that are no change to a game.
    pool: SqlitePool,
    writer: Writer,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// Somebody else changed or deleted the game.
    #[error("the game changed in the database")]
    Conflict,
    #[error("the database is unavailable: {0}")]
    Unavailable(String),
    #[error("a stored game cannot be read: {0}")]
    Damaged(String),
}

impl Store {
    /// Opens the database in `folder`, creating and migrating it as needed.
    pub async fn open(folder: &Path) -> anyhow::Result<Store> {
        std::fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
        let options = options(folder).create_if_missing(true);
        let opened = async {
            let mut connection = options.clone().pragma("cache_size", WRITER_CACHE).connect().await?;
            sqlx::migrate!("../migrations").run(&mut connection).await?;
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

    /// Stores all of `records` or none. Once it returns `Ok` they survive a power cut.
    pub async fn commit(&self, records: Vec<Record>) -> Result<(), StoreError> {
        self.writer.commit(records).await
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

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        use sqlx::error::ErrorKind::{NotNullViolation, UniqueViolation};
        match error.as_database_error().map(|error| error.kind()) {
            Some(UniqueViolation | NotNullViolation) => StoreError::Conflict,
            _ => StoreError::Unavailable(error.to_string()),
        }
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Refusal {
        tracing::error!(%error, "storage failed");
        metrics::counter!("morris_storage_errors_total").increment(1);
        match error {
            StoreError::Conflict => Code::Stale.into(),
            StoreError::Unavailable(_) => Code::Storage.into(),
            StoreError::Damaged(_) => Code::Internal.because("this game cannot be read from the database"),
        }
    }
}
