//! The outside of a live room.

use morris::wire::{Code, GameState, Refusal};
use tokio::sync::{mpsc, oneshot, watch};
use tokio_util::sync::CancellationToken;

use crate::identity::Key;
use crate::room::{Action, Room};
use crate::time::now;

/// Keeps its room in memory for as long as it exists.
#[derive(Clone)]
pub struct RoomHandle {
    pub(super) inbox: mpsc::Sender<Box<Letter>>,
    pub(super) published: watch::Sender<Published>,
    pub(super) closing: CancellationToken,
}

pub(super) struct Letter {
    pub key: Option<Key>,
    pub action: Action,
    pub reply: oneshot::Sender<Result<(), Refusal>>,
}

/// The room as it is on disk, and who is looking at it. Only the latest value is kept, so a slow
/// reader costs no memory and holds nobody up.
pub(super) struct Published {
    pub room: Room,
    /// A key for each open socket of a player or a would-be player.
    pub present: Vec<Key>,
}

/// One socket's stay in a room.
pub struct Visit {
    handle: RoomHandle,
    key: Option<Key>,
    changes: watch::Receiver<Published>,
}

impl RoomHandle {
    /// Returns once the action's change is on disk.
    pub async fn act(&self, key: Option<Key>, action: Action) -> Result<(), Refusal> {
        let (reply, replied) = oneshot::channel();
        self.inbox.try_send(Box::new(Letter { key, action, reply })).map_err(|_| Code::Busy)?;
        replied.await.map_err(|_| Code::Busy)?
    }

    pub fn read<T>(&self, read: impl FnOnce(&Room) -> T) -> T {
        read(&self.published.borrow().room)
    }

    pub fn view(&self, key: Option<Key>) -> GameState {
        self.published.borrow().view(key)
    }

    pub fn visit(&self, key: Option<Key>) -> Visit {
        self.published.send_if_modified(|published| {
            published.present.extend(key);
            published.room.holder(key).is_some()
        });
        let mut changes = self.published.subscribe();
        changes.mark_changed();
        Visit { handle: self.clone(), key, changes }
    }

    /// Resolves when the room has left memory, as it does on shutdown, deletion or a fault.
    pub async fn closed(&self) {
        self.inbox.closed().await;
    }

    pub(super) fn close(&self) {
        self.closing.cancel();
    }
}

impl Published {
    fn view(&self, key: Option<Key>) -> GameState {
        self.room.view(key, &self.present, now())
    }
}

impl Visit {
    /// The whole state: at once the first time, and then whenever it has changed.
    pub async fn next_state(&mut self) -> GameState {
        // The sender cannot be gone: this visit holds one.
        let _ = self.changes.changed().await;
        self.changes.borrow_and_update().view(self.key)
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.handle.published.send_if_modified(|published| {
            if let Some(index) = published.present.iter().position(|&key| Some(key) == self.key) {
                published.present.swap_remove(index);
            }
            published.room.holder(self.key).is_some()
        });
    }
}
