//! The task that owns a room. For each action it decides, stores the change, and only then publishes.

use std::collections::HashMap;
use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{BoxFuture, OptionFuture};
use morris::play::REPLY_PACE_MILLIS;
use morris::protocol::{GameId, Refusal};
use parking_lot::Mutex;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, interval_at, sleep, sleep_until};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::RoomHandle;
use super::handle::{Published, Submission};
use crate::computer::Computer;
use crate::identity::Key;
use crate::room::{Action, Change, Event, Room};
use crate::store::{Entry, Store, StoreError};
use crate::time::{Millis, Time};

const INBOX: usize = 32;
const REPLY_PACE: Duration = Duration::from_millis(REPLY_PACE_MILLIS as u64);
const COMPUTER_RETRY: Duration = Duration::from_secs(1);

/// What the tasks of all rooms share.
pub(super) struct Services {
    pub store: Store,
    pub computer: Computer,
    /// How often a room checks whether anything still needs it in memory.
    pub idle_check: Duration,
    /// The rooms in memory. A task takes its own room out when it ends.
    pub open: Mutex<HashMap<GameId, RoomHandle>>,
    pub tasks: TaskTracker,
    pub closing: CancellationToken,
}

struct RoomTask {
    id: GameId,
    services: Arc<Services>,
    inbox: mpsc::Receiver<Box<Submission>>,
    published: watch::Sender<Published>,
    closing: CancellationToken,
    search: Option<Search>,
}

/// The computer's search for its reply to one version of the board. Dropping it stops the search.
struct Search {
    version: u64,
    reply: BoxFuture<'static, Action>,
}

impl Services {
    /// Starts a task for `room`, unless another request has just done so.
    pub fn run(self: &Arc<Self>, room: Room) -> RoomHandle {
        let mut open = self.open.lock();
        let handle = open.entry(room.id()).or_insert_with(|| self.spawn(room)).clone();
        metrics::gauge!("morris_rooms").set(open.len() as f64);
        handle
    }

    fn spawn(self: &Arc<Self>, room: Room) -> RoomHandle {
        let id = room.id();
        let (sender, inbox) = mpsc::channel(INBOX);
        let published = watch::Sender::new(Published { room, present: Vec::new() });
        let closing = self.closing.child_token();
        let handle = RoomHandle { inbox: sender, published: published.clone(), closing: closing.clone() };
        self.tasks
            .spawn(RoomTask { id, services: self.clone(), inbox, published, closing, search: None }.run());
        handle
    }
}

impl RoomTask {
    async fn run(mut self) {
        let mut idle_check = interval_at(Instant::now() + self.services.idle_check, self.services.idle_check);
        let mut closing = std::pin::pin!(self.closing.clone().cancelled_owned());
        loop {
            self.keep_search_current();
            let flag_falls_at = self.published.borrow().room.flag_falls_at();
            tokio::select! {
                biased;
                () = &mut closing => return,
                // Before the inbox, so that a move which comes too late finds the game over.
                () = alarm(flag_falls_at) => drop(self.carry_out(None, &Action::CheckFlag).await),
                Some(submission) = self.inbox.recv() => {
                    let _ = submission.reply.send(self.carry_out(submission.key, &submission.action).await);
                }
                Some(reply) = OptionFuture::from(self.search.as_mut().map(|search| &mut search.reply)) => {
                    self.search = None;
                    // If it cannot be stored, the computer is still to move and thinks again.
                    drop(self.carry_out(None, &reply).await);
                }
                _ = idle_check.tick() => if self.retire_if_idle() { return },
            }
        }
    }

    async fn carry_out(&mut self, key: Option<Key>, action: &Action) -> Result<(), Refusal> {
        let (mut after, entries, moved) = {
            let Published { room, present } = &*self.published.borrow();
            let change = room.decide(key, action, present, Time::now())?;
            if change.events.is_empty() {
                return Ok(());
            }
            let moved = change.events.iter().any(|event| matches!(event, Event::Moved(_)));
            let rematch = change.events.iter().find_map(|event| match *event {
                Event::Rematched(id) => Some(id),
                _ => None,
            });
            let (after, entry) = advance(room, change)?;
            let mut entries = vec![entry];
            if let Some(id) = rematch {
                let (empty, first_change) = after.rematch_room(id, Time::now())?;
                entries.push(advance(&empty, first_change)?.1);
            }
            (after, entries, moved)
        };
        if let Err(error) = self.services.store.commit(entries).await {
            match error {
                // What is in memory is out of date. The next request loads the room afresh.
                StoreError::Conflict => self.closing.cancel(),
                _ => self.published.send_modify(|published| published.room.restart_turn(Time::now())),
            }
            return Err(error.into());
        }
        metrics::counter!("morris_moves_total").increment(u64::from(moved));
        // A new turn begins when its player can see it, so that a slow disk is charged to nobody.
        if after.version() != self.published.borrow().room.version() {
            after.restart_turn(Time::now());
        }
        self.published.send_modify(|published| published.room = after);
        Ok(())
    }

    /// Starts the computer thinking when it is to move, and stops a search that an undo has outdated.
    fn keep_search_current(&mut self) {
        let room = &self.published.borrow().room;
        let version = room.version();
        self.search.take_if(|search| search.version != version);
        let (None, Some(level)) = (&self.search, room.computer_to_move()) else { return };
        let (services, game, earliest) =
            (self.services.clone(), room.game().clone(), Instant::now() + REPLY_PACE);
        let reply = Box::pin(async move {
            loop {
                if let Ok(mv) = services.computer.choose(game.clone(), level).await {
                    sleep_until(earliest).await;
                    return Action::ComputerMove { version, mv };
                }
                sleep(COMPUTER_RETRY).await;
            }
        });
        self.search = Some(Search { version, reply });
    }

    fn retire_if_idle(&mut self) -> bool {
        // Handles are given out under this lock, so none can appear between this check and the removal.
        let mut open = self.services.open.lock();
        let unused = self.inbox.sender_strong_count() == 1 && self.inbox.is_empty();
        unused && !self.published.borrow().room.must_stay_awake() && open.remove(&self.id).is_some()
    }
}

/// Runs after a panic too, so a room that fails is simply loaded again.
impl Drop for RoomTask {
    fn drop(&mut self) {
        let mut open = self.services.open.lock();
        if open.get(&self.id).is_some_and(|handle| handle.published.same_channel(&self.published)) {
            open.remove(&self.id);
        }
        metrics::gauge!("morris_rooms").set(open.len() as f64);
    }
}

/// The room after `change`, and the entry that must be stored before anyone sees it.
pub(super) fn advance(before: &Room, change: Change) -> Result<(Room, Entry), Refusal> {
    let mut after = before.clone();
    after.apply(&change)?;
    let entry = Entry::new(before, change, &after);
    Ok((after, entry))
}

async fn alarm(at: Option<Millis>) {
    match at.map(|at| at.saturating_sub(Time::now().steady)) {
        None => pending().await,
        Some(0) => {}
        Some(wait) => sleep(Duration::from_millis(wait)).await,
    }
}
