//! The rooms that are in memory, each owned by one task.

mod handle;
#[cfg(test)]
mod simulation;
mod task;
mod upload;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use morris::wire::{Appraisal, Code, GameId, Hint, Refusal};
use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use uuid::Uuid;

pub use self::handle::RoomHandle;
use crate::computer::Computer;
use crate::identity::Key;
use crate::room::{Action, Change, Room, Setup};
use crate::store::{Record, Store};
use crate::time::now;

/// How many rematches one request follows.
const LONGEST_SERIES: usize = 100;
const DELETION_CHECK: Duration = Duration::from_secs(2);

pub struct Rooms {
    pub store: Store,
    pub computer: Computer,
    /// How often a room asks itself whether it is still needed.
    idle_check: Duration,
    open: Mutex<HashMap<GameId, RoomHandle>>,
    tasks: TaskTracker,
    closing: CancellationToken,
}

impl Rooms {
    /// Wakes the games that cannot wait for a visitor.
    pub async fn start(store: Store, computer: Computer, idle_check: Duration) -> anyhow::Result<Arc<Rooms>> {
        let (tasks, closing) = (TaskTracker::new(), CancellationToken::new());
        let rooms = Arc::new(Rooms { store, computer, idle_check, open: Mutex::default(), tasks, closing });
        for id in rooms.store.wakeups().await? {
            if let Err(refusal) = rooms.get(id).await {
                tracing::error!(game = %id, %refusal, "cannot wake a game");
            }
        }
        let watch = rooms.closing.clone().run_until_cancelled_owned(rooms.clone().close_deleted_rooms());
        rooms.tasks.spawn(watch);
        Ok(rooms)
    }

    /// Stores a new game, with each of `keys` on the host's seat.
    pub async fn create(self: &Arc<Self>, setup: Setup, keys: &[Key], name: &str) -> Result<GameId, Refusal> {
        self.found(GameId(Uuid::new_v4()), setup, |empty| empty.opening(keys, name)).await
    }

    /// Stores a new game, whose first change `opening` makes.
    pub async fn found(
        self: &Arc<Self>,
        id: GameId,
        setup: Setup,
        opening: impl FnOnce(&Room) -> Result<Change, Refusal>,
    ) -> Result<GameId, Refusal> {
        let empty = Room::new(id, setup, now())?;
        let (room, record) = advance(&empty, opening(&empty)?)?;
        self.store.commit(vec![record]).await?;
        metrics::counter!("morris_games_total", "opponent" => room.setup().opponent.name()).increment(1);
        self.host(room);
        Ok(id)
    }

    /// The room with this id, loaded from storage if it is not in memory.
    pub async fn get(self: &Arc<Self>, id: GameId) -> Result<RoomHandle, Refusal> {
        if let Some(handle) = self.open.lock().get(&id) {
            return Ok(handle.clone());
        }
        let mut room = self.store.load(id).await?.ok_or(Code::NotFound)?;
        // A room with a running clock leaves memory only when the server stops.
        room.forgive_turn(now());
        Ok(self.host(room))
    }

    pub async fn act(self: &Arc<Self>, id: GameId, key: Option<Key>, action: Action) -> Result<(), Refusal> {
        self.get(id).await?.act(key, action).await
    }

    /// The rematch of `room`, then its rematch, and so on.
    pub async fn rematches(self: &Arc<Self>, room: &RoomHandle) -> Vec<RoomHandle> {
        let mut series: Vec<RoomHandle> = Vec::new();
        while series.len() < LONGEST_SERIES
            && let Some(id) = series.last().unwrap_or(room).read(Room::rematch)
            && let Ok(next) = self.get(id).await
        {
            series.push(next);
        }
        series
    }

    /// Takes `key` off every seat that can be reached. One that cannot does not hold up the rest.
    pub async fn forget(self: Arc<Self>, key: Key) {
        for id in self.store.held_by(key).await.unwrap_or_default() {
            let _ = self.act(id, Some(key), Action::Leave).await;
        }
    }

    /// The best move at full strength, whatever the game's level.
    pub async fn hint(&self, room: &RoomHandle, key: Option<Key>, version: u64) -> Result<Hint, Refusal> {
        let game = room.read(|room| room.allow_hint(key, version).map(|()| room.game().clone()))?;
        let Appraisal { mv, why, .. } = self.computer.advise(game).await?;
        Ok(Hint { version, best: mv, why })
    }

    /// Lets each room finish the change it is storing, then closes the database.
    pub async fn shut_down(&self) {
        self.closing.cancel();
        self.tasks.close();
        self.tasks.wait().await;
        self.store.close().await;
    }

    fn host(self: &Arc<Self>, room: Room) -> RoomHandle {
        let mut open = self.open.lock();
        let handle = open.entry(room.id()).or_insert_with(|| task::spawn(self, room)).clone();
        metrics::gauge!("morris_rooms").set(open.len() as f64);
        handle
    }

    async fn close_deleted_rooms(self: Arc<Self>) {
        loop {
            tokio::time::sleep(DELETION_CHECK).await;
            for id in self.store.take_deletions().await.unwrap_or_default() {
                self.open.lock().get(&id).inspect(|handle| handle.close());
            }
        }
    }
}

/// The room after `change`, and the record that must be stored before anyone sees it.
fn advance(before: &Room, change: Change) -> Result<(Room, Record), Refusal> {
    let mut after = before.clone();
    after.apply(&change)?;
    let record = Record::new(before, change, &after);
    Ok((after, record))
}
