//! Group commit: the changes that arrive while the disk syncs share the next sync.

use std::time::Duration;

use sqlx::{Connection, SqliteConnection};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};
use tokio_util::sync::CancellationToken;

use super::StoreError;
use super::entry::{Entry, append_changes};

const QUEUE: usize = 16_384;
const LARGEST_BATCH: usize = 1024;
/// Under load, commits begin no closer together than this. It trades a little delay for far fewer syncs.
const BUSY_PACE: Duration = Duration::from_millis(12);

#[derive(Clone)]
pub(super) struct Writer {
    queue: mpsc::Sender<Commit>,
    closing: CancellationToken,
    closed: CancellationToken,
}

struct Commit {
    entries: Vec<Entry>,
    done: oneshot::Sender<Result<(), StoreError>>,
}

impl Writer {
    pub fn start(db: SqliteConnection) -> Writer {
        let (queue, commits) = mpsc::channel(QUEUE);
        let writer = Writer { queue, closing: CancellationToken::new(), closed: CancellationToken::new() };
        let (closing, closed) = (writer.closing.clone(), writer.closed.clone().drop_guard());
        tokio::spawn(async move {
            let _closed = closed;
            run(db, commits, closing).await;
        });
        writer
    }

    pub async fn commit(&self, entries: Vec<Entry>) -> Result<(), StoreError> {
        let (done, result) = oneshot::channel();
        let unavailable = || StoreError::Unavailable("the write queue is full or closed".into());
        self.queue.try_send(Commit { entries, done }).map_err(|_| unavailable())?;
        result.await.map_err(|_| unavailable())?
    }

    pub async fn close(&self) {
        self.closing.cancel();
        self.closed.cancelled().await;
    }
}

async fn run(mut db: SqliteConnection, mut commits: mpsc::Receiver<Commit>, closing: CancellationToken) {
    let mut batch = Vec::new();
    loop {
        tokio::select! {
            biased;
            count = commits.recv_many(&mut batch, LARGEST_BATCH) => if count == 0 { break },
            () = closing.cancelled() => break,
        }
        let (began, busy) = (Instant::now(), batch.len() > 1);
        let result = write(&mut db, &batch).await;
        metrics::histogram!("morris_commit_seconds").record(began.elapsed());
        for commit in batch.drain(..) {
            let own_result = match result {
                // One game's conflict must not fail the others.
                Err(StoreError::Conflict) if busy => write(&mut db, std::slice::from_ref(&commit)).await,
                _ => result.clone(),
            };
            let _ = commit.done.send(own_result);
        }
        if busy && commits.len() < LARGEST_BATCH {
            sleep_until(began + BUSY_PACE).await;
        }
    }
    if let Err(error) = db.close().await {
        tracing::warn!(%error, "the database did not close cleanly");
    }
}

async fn write(db: &mut SqliteConnection, batch: &[Commit]) -> Result<(), StoreError> {
    let entries: Vec<&Entry> = batch.iter().flat_map(|commit| &commit.entries).collect();
    if entries.iter().all(|entry| entry.is_one_row()) {
        return Ok(append_changes(db, &entries).await?);
    }
    // Plain statements instead of an sqlx transaction. On a full disk SQLite rolls back by itself, after
    // which sqlx's count of open transactions would be wrong until the server is restarted.
    sqlx::query("BEGIN IMMEDIATE").execute(&mut *db).await?;
    let written = async {
        for entry in &entries {
            entry.write_other_rows(db).await?;
        }
        append_changes(db, &entries).await?;
        sqlx::query("COMMIT").execute(&mut *db).await
    };
    let result = written.await;
    if result.is_err() {
        let _ = sqlx::query("ROLLBACK").execute(db).await;
    }
    Ok(result.map(drop)?)
}
