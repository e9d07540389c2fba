//! What concerns a game and its rematches together. A room only knows the id of the next one.

use morris::protocol::{Command, Refusal};

use super::{RoomHandle, Rooms};
use crate::identity::Key;
use crate::room::{Action, Numbering, Room};

/// How many rematches one request follows.
const LONGEST_SERIES: usize = 100;

impl Rooms {
    /// Has `room` carry out a command, and then does what follows from it in the room's rematches.
    pub async fn command(
        &self,
        room: &RoomHandle,
        key: Option<Key>,
        command: Command,
        numbering: Option<Numbering>,
    ) -> Result<(), Refusal> {
        let rematches = if command == Command::ShutOut { self.rematches(room).await } else { Vec::new() };
        let action = match numbering {
            Some(numbering) => Action::Numbered(numbering, command),
            None => Action::Command(command),
        };
        room.act(key, action).await?;
        // Shutting a newcomer out can undo a rematch. Whoever has gone there must be called back.
        let (resumed, rematch) = room.read(|room| (room.id(), room.rematch()));
        for dropped in rematches.iter().filter(|_| rematch.is_none()) {
            if let Err(refusal) = dropped.act(None, Action::Annul(resumed)).await {
                tracing::warn!(game = %dropped.read(Room::id), %refusal, "cannot annul a rematch");
            }
        }
        Ok(())
    }

    /// The rematch of `room`, then its rematch, and so on.
    pub async fn rematches(&self, room: &RoomHandle) -> Vec<RoomHandle> {
        let mut series: Vec<RoomHandle> = Vec::new();
        while series.len() < LONGEST_SERIES
            && let Some(id) = series.last().unwrap_or(room).read(Room::rematch)
            && let Ok(next) = self.get(id).await
        {
            series.push(next);
        }
        series
    }
}
