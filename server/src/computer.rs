//! The pool on which the computer thinks.

use std::cell::RefCell;
use std::num::NonZero;
use std::sync::Arc;
use std::time::{Duration, Instant};

use morris::engine::{Engine, Level, Request};
use morris::play::THINKING_MILLIS;
use morris::protocol::{Code, Refusal};
use morris::study::{Appraisal, Coach, Proved};
use morris::tables::Tablebase;
use morris::{Game, Move, Rules};
use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::{Semaphore, oneshot};

use crate::identity::random_bytes;

const THINKING_TIME: Duration = Duration::from_millis(THINKING_MILLIS as u64);
/// The most searches that run or wait at once.
const QUEUE: usize = 512;

thread_local! {
    static ENGINE: RefCell<Option<Engine>> = const { RefCell::new(None) };
}

pub struct Computer {
    pool: ThreadPool,
    places: Arc<Semaphore>,
    tables: Arc<Tablebase>,
}

impl Computer {
    pub fn new(threads: NonZero<usize>, tables: Arc<Tablebase>) -> anyhow::Result<Computer> {
        let pool = ThreadPoolBuilder::new()
            .num_threads(threads.get())
            .thread_name(|index| format!("computer-{index}"))
            .start_handler(|_| lower_priority(10))
            .panic_handler(|_| tracing::error!("a search panicked"))
            .build()?;
        Ok(Computer { pool, places: Arc::new(Semaphore::new(QUEUE)), tables })
    }

    /// The move that `level` chooses. Dropping the future stops the search.
    pub async fn choose(&self, game: Game, level: Level) -> Result<Move, Refusal> {
        let request = Request::new(level, u64::from_le_bytes(random_bytes()));
        self.run(move |engine, stop| engine.best_move(&game, request, stop)).await?.ok_or(Code::NotNow.into())
    }

    /// The best move at full strength, and why.
    pub async fn advise(&self, game: Game) -> Result<Appraisal, Refusal> {
        let tables = self.tables.clone();
        let advice = self.run(move |engine, stop| {
            Coach { engine, proved: &tables.proved(&game), clock: &|| Box::new(stop) }.best(&game, 1).pop()
        });
        advice.await?.ok_or(Code::NotNow.into())
    }

    /// What the tables prove of the moves in each position of `game`, after the first `from` plies.
    /// If time runs out, the earliest positions come back with no moves.
    pub async fn prove(&self, mut game: Game, from: usize) -> Result<Vec<Vec<Proved>>, Refusal> {
        let tables = self.tables.clone();
        self.run(move |_, stop| {
            let mut proved = vec![Vec::new(); game.positions().len().saturating_sub(from)];
            for (index, moves) in proved.iter_mut().enumerate().rev().take_while(|_| !stop()) {
                game.truncate(from + index);
                *moves = tables.proved(&game);
            }
            proved
        })
        .await
    }

    /// The rule sets in which Hard cannot lose, with the tables as they are now.
    pub fn unbeatable_in(&self) -> Vec<Rules> {
        Rules::ALL.iter().copied().filter(|&rules| self.tables.is_unbeatable(rules)).collect()
    }

    async fn run<T: Send + 'static>(
        &self,
        search: impl FnOnce(&mut Engine, &dyn Fn() -> bool) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let place = self.places.clone().try_acquire_owned().map_err(|_| Code::Busy)?;
        let (places, threads) = (self.places.clone(), self.pool.current_num_threads());
        let (answer, answered) = oneshot::channel();
        let (asked_at, tables) = (Instant::now(), self.tables.clone());
        self.pool.spawn_fifo(move || {
            let began = Instant::now();
            metrics::histogram!("morris_search_wait_seconds").record(began - asked_at);
            let stop = || {
                answer.is_closed()
                    || began.elapsed() >= share_of_time(QUEUE - places.available_permits(), threads)
            };
            // Taken out for the search, so that an engine that panicked is never used again.
            let mut engine = ENGINE.take().unwrap_or_else(|| Engine::with_tables(tables));
            let result = search(&mut engine, &stop);
            ENGINE.set(Some(engine));
            drop(place);
            let _ = answer.send(result);
        });
        answered.await.map_err(|_| Code::Internal.into())
    }
}

/// The searches share the thinking time, so a long queue makes each one shallower instead of later.
fn share_of_time(searches: usize, threads: usize) -> Duration {
    THINKING_TIME / searches.div_ceil(threads).max(1) as u32
}

/// Lets the threads that relay moves run first. Only Linux gives each thread its own priority.
pub fn lower_priority(niceness: i32) {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(niceness) {
        tracing::warn!(%error, "cannot lower a thread's priority");
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn computer() -> Computer {
        Computer::new(NonZero::<usize>::MIN, Arc::default()).unwrap()
    }

    #[tokio::test]
    async fn a_search_that_panics_harms_no_other() {
        let computer = computer();
        assert_eq!(computer.run(|_, _| panic!("on purpose")).await, Err::<(), _>(Code::Internal.into()));
        let game = Game::new(Rules::Nine.start());
        assert!(game.legal_moves().contains(&computer.choose(game.clone(), Level::Easy).await.unwrap()));
    }

    #[tokio::test]
    async fn a_full_queue_refuses_at_once_and_abandoned_searches_are_told_to_stop() {
        let computer = computer();
        let (release, released) = std::sync::mpsc::channel();
        let (report, reported) = oneshot::channel();
        let mut abandoned = Box::pin(computer.run(move |_, stop| {
            released.recv().unwrap();
            report.send(stop()).unwrap();
        }));
        assert!((&mut abandoned).now_or_never().is_none());
        for _ in 1..QUEUE {
            assert!(computer.run(|_, _| ()).now_or_never().is_none());
        }
        assert_eq!(computer.run(|_, _| ()).now_or_never(), Some(Err(Code::Busy.into())));
        drop(abandoned);
        release.send(()).unwrap();
        assert!(reported.await.unwrap());
    }

    #[test]
    fn a_longer_queue_thinks_less() {
        assert_eq!(share_of_time(2, 2), THINKING_TIME);
        assert_eq!(share_of_time(20, 2), THINKING_TIME / 10);
    }
}
