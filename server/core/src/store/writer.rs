//! Group commit: the changes that arrive while the disk syncs share the next sync.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use sqlx::{Connection, SqliteConnection};
use tokio::sync::{Mutex, mpsc, oneshot, watch};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;

use super::checkpoint::{Checkpoints, mark_as_whole};
use super::room_entry::append_changes;
use super::write::store_all;
use super::{StoreError, Write};

const QUEUE: usize = 16_384;
const LARGEST_BATCH: usize = 1024;
/// Under load, commits begin no closer together than this. It trades a little delay for far fewer syncs.
const BUSY_PACE: Duration = Duration::from_millis(12);
/// How soon a write is tried again while another program has the lock.
const LOCK_RETRY: Duration = Duration::from_millis(5);
/// For this long, the result of a write answers the question whether writing works.
const EVIDENCE_LIFE: Duration = Duration::from_secs(1);
/// How often an idle writer looks whether the other connections have made the log due for a checkpoint.
const IDLE_CHECK: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub(super) struct Writer {
    queue: mpsc::Sender<Commit>,
    /// When the latest commit was answered, and whether the database took it.
    latest: watch::Receiver<Option<(Instant, bool)>>,
    /// Held during a trial write, so that many health checks at once share one.
    trial: Arc<Mutex<()>>,
    closing: CancellationToken,
    closed: CancellationToken,
}

struct Commit {
    /// A trial has none.
    writes: Vec<Write>,
    /// When to give up, if the database is locked.
    deadline: Instant,
    done: oneshot::Sender<Result<(), StoreError>>,
}

impl Writer {
    pub async fn start(mut db: SqliteConnection, file: &Path) -> sqlx::Result<Writer> {
        let checkpoints = Checkpoints::start(&mut db, file).await;
        // SQLite would wait equally long for every batch. `run` waits instead, until each commit's deadline.
        sqlx::query("PRAGMA busy_timeout = 0").execute(&mut db).await?;
        let ((queue, commits), (report, latest)) = (mpsc::channel(QUEUE), watch::channel(None));
        let (closing, closed) = (CancellationToken::new(), CancellationToken::new());
        let (running, on_end) =
            (run(db, checkpoints, commits, report, closing.clone()), closed.clone().drop_guard());
        tokio::spawn(async move {
            running.await;
            drop(on_end);
        });
        Ok(Writer { queue, latest, trial: Arc::default(), closing, closed })
    }

    pub async fn commit(&self, writes: Vec<Write>, deadline: Instant) -> Result<(), StoreError> {
        let (done, result) = oneshot::channel();
        let unavailable = || StoreError::Unavailable("the write queue is full or closed".into());
        self.queue.try_send(Commit { writes, deadline, done }).map_err(|_| unavailable())?;
        result.await.map_err(|_| unavailable())?
    }

    /// Whether the latest write succeeded. Unless there has just been one, it makes one.
    pub async fn is_working(&self, timeout: Duration) -> bool {
        let _trial = self.trial.lock().await;
        let recent = self.latest.borrow().filter(|(at, _)| at.elapsed() < EVIDENCE_LIFE);
        match recent {
            Some((_, worked)) => worked,
            None => self.commit(Vec::new(), Instant::now() + timeout).await.is_ok(),
        }
    }

    pub async fn close(&self) {
        self.closing.cancel();
        self.closed.cancelled().await;
    }
}

async fn run(
    mut db: SqliteConnection,
    mut checkpoints: Checkpoints,
    mut commits: mpsc::Receiver<Commit>,
    latest: watch::Sender<Option<(Instant, bool)>>,
    closing: CancellationToken,
) {
    let answer = |commit: Commit, result: Result<(), StoreError>| {
        latest.send_replace(Some((Instant::now(), matches!(result, Ok(()) | Err(StoreError::Conflict)))));
        let _ = commit.done.send(result);
    };
    let mut batch = Vec::new();
    loop {
        if batch.is_empty() {
            tokio::select! {
                biased;
                count = commits.recv_many(&mut batch, LARGEST_BATCH) => if count == 0 { break },
                () = closing.cancelled() => break,
                () = sleep(IDLE_CHECK) => {
                    checkpoints.make_if_due(&mut db).await;
                    continue;
                }
            }
        }
        let (began, busy) = (Instant::now(), batch.len() > 1);
        let result = write(&mut db, &batch).await;
        if let Err(StoreError::Locked) = result {
            let room = LARGEST_BATCH - batch.len();
            batch.extend(std::iter::from_fn(|| commits.try_recv().ok()).take(room));
            for overdue in batch.extract_if(.., |commit| commit.deadline <= began) {
                answer(overdue, Err(StoreError::Locked));
            }
            sleep_until(began + LOCK_RETRY).await;
            continue;
        }
        metrics::histogram!("morris_commit_seconds").record(began.elapsed());
        for commit in batch.drain(..) {
            if commit.writes.iter().any(Write::erases_a_name) {
                checkpoints.empty_soon();
            }
            let own_result = match result {
                // One game's conflict must not fail the others.
                Err(StoreError::Conflict) if busy => write(&mut db, std::slice::from_ref(&commit)).await,
                _ => result.clone(),
            };
            answer(commit, own_result);
        }
        // A checkpoint that is made here takes the place of the wait, and so delays the next commit least.
        checkpoints.make_if_due(&mut db).await;
        if busy && commits.len() < LARGEST_BATCH {
            sleep_until(began + BUSY_PACE).await;
        }
    }
    if let Err(error) = db.close().await {
        tracing::warn!(%error, "the database did not close cleanly");
    }
}

async fn write(db: &mut SqliteConnection, batch: &[Commit]) -> Result<(), StoreError> {
    let writes: Vec<_> = batch.iter().flat_map(|commit| &commit.writes).collect();
    if writes.is_empty() {
        // It changes nothing, but takes the lock and writes and syncs a page like any commit.
        return Ok(mark_as_whole(db).await?);
    }
    let one_row_each = writes.iter().map(|write| write.room_entry().filter(|entry| entry.is_one_row()));
    if let Some(entries) = one_row_each.collect::<Option<Vec<_>>>() {
        return Ok(append_changes(db, &entries).await?);
    }
    // Plain statements instead of an sqlx transaction. On a full disk SQLite rolls back by itself, after
    // which sqlx's count of open transactions would be wrong until the server is restarted.
    sqlx::query("BEGIN IMMEDIATE").execute(&mut *db).await?;
    let written = async {
        store_all(db, &writes).await?;
        sqlx::query("COMMIT").execute(&mut *db).await
    };
    let result = written.await;
    if result.is_err() {
        let _ = sqlx::query("ROLLBACK").execute(db).await;
    }
    Ok(result.map(drop)?)
}
