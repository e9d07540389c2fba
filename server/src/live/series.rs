//! What concerns a game and its rematches together. A room only knows the id of the next one.

use morris::protocol::{Command, Refusal};

use super::{RoomHandle, Rooms};
use crate::identity::Key;
use crate::room::{Action, Dispute, Numbering, Room};

/// How many rematches one request follows.
const LONGEST_SERIES: usize = 100;

impl Rooms {
    /// Has `room` carry out a command. The few commands about seats also concern the room's rematches.
    pub async fn command(
        &self,
        room: &RoomHandle,
        key: Option<Key>,
        command: Command,
        numbering: Option<Numbering>,
    ) -> Result<(), Refusal> {
        let action = |command| match numbering {
            Some(numbering) => Action::Numbered(numbering, command),
            None => Action::Command(command),
        };
        match command {
            Command::Claim { side } => {
                // The opponent is in the latest game, where the colours may be swapped.
                let (latest, is_host) =
                    (self.latest(room).await, side == room.read(|room| room.setup().host));
                let host = latest.read(|latest| latest.setup().host);
                latest.act(key, action(Command::Claim { side: if is_host { host } else { !host } })).await
            }
            Command::ShutOut | Command::Vouch => {
                let is_repeat =
                    !room.read(|room| room.holder(key).is_some_and(|holder| room.shares_seat(holder)));
                room.act(key, action(command.clone())).await?;
                if !is_repeat {
                    self.finish(self.clone().judge_in_rematches(room.clone(), key, command)).await;
                }
                Ok(())
            }
            Command::Answer { offer, accept: true } => {
                let dispute = room.read(|room| room.dispute_in(offer));
                room.act(key, action(command)).await?;
                if let Some(dispute) = dispute {
                    self.finish(self.clone().restore(dispute)).await;
                }
                Ok(())
            }
            _ => room.act(key, action(command)).await,
        }
    }

    /// Lets `other` hold the seat that `key` holds, in `room` and in the rematches since.
    pub async fn share(&self, room: &RoomHandle, key: Option<Key>, other: Key) -> Result<(), Refusal> {
        room.act(key, Action::Share(other)).await?;
        for rematch in self.rematches(room).await {
            // It is refused where `key` has since been shut out.
            let _ = rematch.act(key, Action::Share(other)).await;
        }
        Ok(())
    }

    /// Repeats a first holder's judgement of a newcomer in the rematches since. If a result has to stand, it
    /// then asks the opponent, in the latest game, whether to go back all the same.
    async fn judge_in_rematches(
        self,
        room: RoomHandle,
        key: Option<Key>,
        judgement: Command,
    ) -> Result<(), Refusal> {
        let rematches = self.rematches(&room).await;
        for rematch in &rematches {
            // It is refused where there is no newcomer.
            let _ = rematch.act(key, Action::Command(judgement.clone())).await;
        }
        let dispute =
            [&room].into_iter().chain(&rematches).find_map(|game| game.read(|game| game.dispute_of(key)));
        match dispute.filter(|_| judgement == Command::ShutOut) {
            Some(dispute) => {
                rematches.last().unwrap_or(&room).act(key, Action::OfferToRestore(dispute)).await
            }
            None => Ok(()),
        }
    }

    /// Goes back in the disputed game, and annuls its rematches, which sends whoever is in them back to it.
    async fn restore(self, Dispute { game, side }: Dispute) -> Result<(), Refusal> {
        let room = self.get(game).await?;
        let rematches = self.rematches(&room).await;
        room.act(None, Action::Restore(side)).await?;
        for rematch in rematches.iter().filter(|_| room.read(Room::rematch).is_none()) {
            rematch.act(None, Action::Annul(game)).await?;
        }
        Ok(())
    }

    /// Runs the rest of a command in a task of its own, so that it is finished even if the caller hangs up.
    async fn finish(&self, rest: impl Future<Output = Result<(), Refusal>> + Send + 'static) {
        if let Ok(Err(refusal)) = self.0.tasks.spawn(rest).await {
            tracing::warn!(%refusal, "cannot carry a command over to a game's rematches");
        }
    }

    /// The game of `room`'s series that is being played, or was played last.
    pub async fn latest(&self, room: &RoomHandle) -> RoomHandle {
        self.rematches(room).await.pop().unwrap_or_else(|| room.clone())
    }

    /// The rematch of `room`, then its rematch, and so on.
    async fn rematches(&self, room: &RoomHandle) -> Vec<RoomHandle> {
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
