//! Finding the room for a game that was played offline.

use std::sync::Arc;

use morris::wire::{Code, GameId, Refusal, Upload};

use super::{RoomHandle, Rooms};
use crate::identity::Key;
use crate::room::{Action, Played, Setup};

impl Rooms {
    /// The room that now holds the upload: the one it departed from, or else one of its own.
    pub async fn upload(self: &Arc<Self>, key: Key, upload: Upload) -> Result<RoomHandle, Refusal> {
        let start = Played::of(&upload)?.game.positions()[0];
        match self.offer(upload.id, key, &upload).await {
            Err(Refusal { error: Code::NotFound, .. }) => {}
            taken_or_refused => return taken_or_refused,
        }
        if let Some(from) = upload.from {
            match self.offer(from.id, key, &upload).await {
                Err(Refusal { error: Code::NotFound | Code::NotYourSeat | Code::Stale, .. }) => {}
                taken_or_refused => return taken_or_refused,
            }
        }
        // Rematches have ids of another kind, which can be foreseen and must not be taken first.
        if upload.id.0.get_version() != Some(uuid::Version::Random) {
            return Err(Code::Invalid.because("an upload's id is a random (version 4) UUID"));
        }
        let setup = Setup::solo(start, upload.opponent, upload.side);
        let founded = self.found(upload.id, setup, |empty| empty.opening_from(key, &upload)).await;
        // If it failed, another copy of this upload may have been quicker.
        self.offer(upload.id, key, &upload).await.map_err(|refusal| founded.err().unwrap_or(refusal))
    }

    async fn offer(self: &Arc<Self>, id: GameId, key: Key, upload: &Upload) -> Result<RoomHandle, Refusal> {
        let room = self.get(id).await?;
        room.act(Some(key), Action::Upload(Box::new(upload.clone()))).await.map(|()| room)
    }
}
