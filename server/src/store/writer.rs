//! Group commit: the changes that arrive while the disk syncs share the next sync.

use std::time::Duration;

use sqlx::{Connection, SqliteConnection};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};
use tokio_util::sync::CancellationToken;

use super::StoreError;
use super::record::{Record, append_changes};

const QUEUE: usize = 16_384;
const LARGEST_BATCH: usize = 1024;
/// Under load, commits begin no closer together than this. It trades a little delay for far fewer syncs.
const BUSY_PACE: Duration = Duration::from_millis(12);

#[derive(Clone)]
pub(super) struct Writer {
    queue: mpsc::Sender<Job>,
    closing: CancellationToken,
    closed: CancellationToken,
}

struct Job {
    records: Vec<Record>,
    done: oneshot::Sender<Result<(), StoreError>>,
}

impl Writer {
    pub fn start(db: SqliteConnection) -> Writer {
        let (queue, jobs) = mpsc::channel(QUEUE);
        let writer = Writer { queue, closing: CancellationToken::new(), closed: CancellationToken::new() };
        let (closing, closed) = (writer.closing.clone(), writer.closed.clone().drop_guard());
        tokio::spawn(async move {
            let _closed = closed;
            run(db, jobs, closing).await;
        });
        writer
    }

    pub async fn commit(&self, records: Vec<Record>) -> Result<(), StoreError> {
        let (done, result) = oneshot::channel();
        let unavailable = || StoreError::Unavailable("the write queue is full or closed".into());
        self.queue.try_send(Job { records, done }).map_err(|_| unavailable())?;
        result.await.map_err(|_| unavailable())?
    }

    pub async fn close(&self) {
        self.closing.cancel();
        self.closed.cancelled().await;
    }
}

async fn run(mut db: SqliteConnection, mut jobs: mpsc::Receiver<Job>, closing: CancellationToken) {
    let mut batch = Vec::new();
    loop {
        tokio::select! {
            biased;
            count = jobs.recv_many(&mut batch, LARGEST_BATCH) => if count == 0 { break },
            () = closing.cancelled() => break,
        }
        let (began, busy) = (Instant::now(), batch.len() > 1);
        let result = write(&mut db, &batch).await;
        metrics::histogram!("morris_commit_seconds").record(began.elapsed());
        for job in batch.drain(..) {
            let own_result = match result {
                // One game's conflict must not fail the others.
                Err(StoreError::Conflict) if busy => write(&mut db, std::slice::from_ref(&job)).await,
                _ => result.clone(),
            };
            let _ = job.done.send(own_result);
        }
        if busy && jobs.len() < LARGEST_BATCH {
            sleep_until(began + BUSY_PACE).await;
        }
    }
    if let Err(error) = db.close().await {
        tracing::warn!(%error, "the database did not close cleanly");
    }
}

async fn write(db: &mut SqliteConnection, batch: &[Job]) -> Result<(), StoreError> {
    let records: Vec<&Record> = batch.iter().flat_map(|job| &job.records).collect();
    if records.iter().all(|record| record.is_one_row()) {
        return Ok(append_changes(db, &records).await?);
    }
    // Spelled out, because SQLite rolls back by itself on a full disk, and sqlx's own count of open
    // transactions would then be wrong for good.
    sqlx::query("BEGIN IMMEDIATE").execute(&mut *db).await?;
    let written = async {
        for record in &records {
            record.write_other_rows(db).await?;
        }
        append_changes(db, &records).await?;
        sqlx::query("COMMIT").execute(&mut *db).await
    };
    let result = written.await;
    if result.is_err() {
        let _ = sqlx::query("ROLLBACK").execute(db).await;
    }
    Ok(result.map(drop)?)
}
