//! The inside of a live room: decide, store, and only then show.

use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{BoxFuture, OptionFuture};
use morris::wire::{GameId, Refusal};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, interval_at, sleep, sleep_until};
use tokio_util::sync::CancellationToken;

use super::handle::{Letter, Published};
use super::{RoomHandle, Rooms, advance};
use crate::identity::Key;
use crate::room::{Action, Event, Room};
use crate::store::StoreError;
use crate::time::{Millis, now};

const INBOX: usize = 32;
/// The computer never answers sooner, so that the eye can follow its move.
const COMPUTER_PACE: Duration = Duration::from_millis(600);
const COMPUTER_RETRY: Duration = Duration::from_secs(1);

struct RoomTask {
    id: GameId,
    rooms: Arc<Rooms>,
    inbox: mpsc::Receiver<Box<Letter>>,
    published: watch::Sender<Published>,
    closing: CancellationToken,
    thought: Option<Thought>,
}

/// The computer's reply to one version of the board, on its way.
struct Thought {
    version: u64,
    reply: BoxFuture<'static, Action>,
}

pub(super) fn spawn(rooms: &Arc<Rooms>, room: Room) -> RoomHandle {
    let id = room.id();
    let (sender, inbox) = mpsc::channel(INBOX);
    let published = watch::Sender::new(Published { room, present: Vec::new() });
    let closing = rooms.closing.child_token();
    let handle = RoomHandle { inbox: sender, published: published.clone(), closing: closing.clone() };
    rooms.tasks.spawn(RoomTask { id, rooms: rooms.clone(), inbox, published, closing, thought: None }.run());
    handle
}

impl RoomTask {
    async fn run(mut self) {
        let mut idle_check = interval_at(Instant::now() + self.rooms.idle_check, self.rooms.idle_check);
        let mut closing = std::pin::pin!(self.closing.clone().cancelled_owned());
        loop {
            self.keep_thought_current();
            let flag_falls_at = self.published.borrow().room.flag_falls_at();
            tokio::select! {
                biased;
                () = &mut closing => return,
                // Before the inbox, so that a move which comes too late finds the game over.
                () = alarm(flag_falls_at) => drop(self.perform(None, &Action::CheckFlag).await),
                Some(letter) = self.inbox.recv() => {
                    let _ = letter.reply.send(self.perform(letter.key, &letter.action).await);
                }
                Some(reply) = OptionFuture::from(self.thought.as_mut().map(|thought| &mut thought.reply)) => {
                    self.thought = None;
                    // If it cannot be stored, the computer is still to move and thinks again.
                    drop(self.perform(None, &reply).await);
                }
                _ = idle_check.tick() => if self.retire_if_idle() { return },
            }
        }
    }

    async fn perform(&mut self, key: Option<Key>, action: &Action) -> Result<(), Refusal> {
        let (after, records, moved) = {
            let Published { room, present } = &*self.published.borrow();
            let change = room.decide(key, action, present, now())?;
            if change.events.is_empty() {
                return Ok(());
            }
            let moved = change.events.iter().any(|event| matches!(event, Event::Moved(_)));
            let rematch = change.events.iter().find_map(|event| match *event {
                Event::Rematched(id) => Some(id),
                _ => None,
            });
            let (after, record) = advance(room, change)?;
            let mut records = vec![record];
            if let Some(id) = rematch {
                let (empty, opening) = after.rematch_room(id, now())?;
                records.push(advance(&empty, opening)?.1);
            }
            (after, records, moved)
        };
        if let Err(error) = self.rooms.store.commit(records).await {
            match error {
                // What is in memory is out of date. The next request loads the room afresh.
                StoreError::Conflict => self.closing.cancel(),
                _ => self.published.send_modify(|published| published.room.forgive_turn(now())),
            }
            return Err(error.into());
        }
        metrics::counter!("morris_moves_total").increment(u64::from(moved));
        let (old_rematch, new_rematch) = (self.published.borrow().room.rematch(), after.rematch());
        self.published.send_modify(|published| published.room = after);

        // Shutting a newcomer out can undo a rematch. Whoever has gone there must be called back.
        if let Some(dropped) = old_rematch.filter(|_| old_rematch != new_rematch)
            && let Err(refusal) =
                self.rooms.act(dropped, None, Action::Annul(new_rematch.unwrap_or(self.id))).await
        {
            tracing::warn!(game = %dropped, %refusal, "cannot annul a rematch");
        }
        Ok(())
    }

    /// Starts the computer thinking when it is to move, and drops a thought that an undo outdated.
    fn keep_thought_current(&mut self) {
        let room = &self.published.borrow().room;
        let version = room.version();
        self.thought.take_if(|thought| thought.version != version);
        let (None, Some(level)) = (&self.thought, room.computer_to_move()) else { return };
        let (rooms, game, earliest) =
            (self.rooms.clone(), room.game().clone(), Instant::now() + COMPUTER_PACE);
        let reply = Box::pin(async move {
            loop {
                if let Ok(mv) = rooms.computer.choose(game.clone(), level).await {
                    sleep_until(earliest).await;
                    return Action::ComputerMove { version, mv };
                }
                sleep(COMPUTER_RETRY).await;
            }
        });
        self.thought = Some(Thought { version, reply });
    }

    fn retire_if_idle(&mut self) -> bool {
        // Handles are given out under this lock, so none can appear between the look and the removal.
        let mut open = self.rooms.open.lock();
        let unused = self.inbox.sender_strong_count() == 1 && self.inbox.is_empty();
        unused && !self.published.borrow().room.must_stay_awake() && open.remove(&self.id).is_some()
    }
}

/// Runs after a panic too, so a room that fails is simply loaded again.
impl Drop for RoomTask {
    fn drop(&mut self) {
        let mut open = self.rooms.open.lock();
        if open.get(&self.id).is_some_and(|handle| handle.published.same_channel(&self.published)) {
            open.remove(&self.id);
        }
        metrics::gauge!("morris_rooms").set(open.len() as f64);
    }
}

async fn alarm(at: Option<Millis>) {
    match at.map(|at| at.saturating_sub(now())) {
        None => pending().await,
        Some(0) => {}
        Some(wait) => sleep(Duration::from_millis(wait)).await,
    }
}
