//! Rebuilding a room from its log of changes.

use morris::protocol::GameId;
use sqlx::SqliteExecutor;

use super::StoreError;
use crate::room::{Change, Room};
use crate::time::{Millis, Time};

/// A game's rows in `changes`. The first comes with the game's setup.
pub(super) struct Log(Vec<(Option<String>, u32, Millis, String)>);

impl Log {
    /// `None` if there is no such game.
    pub async fn read(db: impl SqliteExecutor<'_>, id: GameId) -> Result<Option<Log>, StoreError> {
        let query = sqlx::query_as(
            "SELECT iif(revision = 0, setup, NULL), revision, at, events
             FROM games JOIN changes ON game = number WHERE id = ? ORDER BY revision",
        );
        let rows = query.bind(id.0.as_bytes().as_slice()).fetch_all(db).await?;
        Ok((!rows.is_empty()).then_some(Log(rows)))
    }

    pub fn replay(&self, id: GameId) -> Result<Room, StoreError> {
        let missing = |revision| StoreError::Damaged(format!("its change {revision} is missing"));
        let Some((Some(setup), _, created_at, _)) = self.0.first() else { return Err(missing(0)) };
        let setup = serde_json::from_str(setup).map_err(StoreError::damaged)?;
        let mut room = Room::new(id, setup, Time::at(*created_at)).map_err(StoreError::damaged)?;
        for (_, revision, at, events) in &self.0 {
            if *revision != room.revision() {
                return Err(missing(room.revision()));
            }
            let events = serde_json::from_str(events).map_err(StoreError::damaged)?;
            room.apply(&Change { at: Time::at(*at), events }).map_err(StoreError::damaged)?;
        }
        Ok(room)
    }
}
