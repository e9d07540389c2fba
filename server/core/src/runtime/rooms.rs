//! Creating rooms, and passing commands to them.

use morris::play::Setup;
use morris::protocol::{Command, GameId, Hint, OfferKind, Opponent, Refusal};
use morris::study::Appraisal;

use super::players::Naming;
use super::{RoomHandle, Runtime};
use crate::actor::Submission;
use crate::machine::{Change, Numbering};
use crate::player::{ClientAddress, Identity, PlayerId};
use crate::room::{Action, Event, Room};
use crate::store::Write;

impl Runtime {
    /// Has `room` carry out a command. The few that are about names and seats also concern other rooms.
    pub(super) async fn command(
        &self,
        room: &RoomHandle,
        by: &Identity,
        command: Command,
        numbering: Option<Numbering>,
    ) -> Result<(), Refusal> {
        let submission = |command| Submission { numbering, ..Submission::new(by, Action::Command(command)) };
        match command {
            Command::Rename { ref name } if room.state().setup().opponent == Opponent::Friend => {
                let naming = self.naming(by, name).await?;
                room.submit(Submission { also: naming.writes(), ..submission(command) })
                    .await
                    .map(|()| self.show_name(&naming))
            }
            Command::Claim { side } => {
                let (latest, side) = self.seat_in_latest(room, side).await;
                latest.submit(submission(Command::Claim { side })).await
            }
            Command::Block => self.latest(room).await.submit(submission(command)).await,
            Command::Offer { kind: OfferKind::Rematch, .. } if room.state().is_between_strangers() => {
                self.lobby().await?;
                room.submit(submission(command)).await
            }
            Command::ShutOut | Command::Vouch => {
                Box::pin(self.judge_newcomer(room, submission(command.clone()), command)).await
            }
            Command::Answer { offer, accept: true } => {
                Box::pin(self.accept(room, offer, submission(command))).await
            }
            _ => room.submit(submission(command)).await,
        }
    }

    /// Stores a new game, with `host` and the `other` player on the host's seat. Between friends, a `name` that is not
    /// empty becomes the host's.
    pub async fn host_game(
        &self,
        id: GameId,
        setup: Setup,
        host: &Identity,
        other: Option<PlayerId>,
        name: &str,
    ) -> Result<RoomHandle, Refusal> {
        let players = host.own_and(other);
        let naming = if setup.opponent == Opponent::Friend && !name.is_empty() {
            self.naming(host, name).await?
        } else {
            Naming::default()
        };
        let created =
            self.create_room(id, setup, |empty| empty.seat_host(&players, name), naming.writes()).await;
        created.inspect(|_| self.show_name(&naming))
    }

    /// Gives the open seat to `guest` and to the `other` player. Without a `name`, the guest keeps theirs.
    pub async fn join(
        &self,
        room: &RoomHandle,
        guest: &Identity,
        other: Option<PlayerId>,
        name: Option<&str>,
    ) -> Result<(), Refusal> {
        let join = Submission::new(guest, Action::Join(guest.own_and(other)));
        let naming = match name {
            Some(name) => self.naming(guest, name).await?,
            None => Naming::default(),
        };
        room.submit(Submission { also: naming.writes(), ..join }).await.map(|()| self.show_name(&naming))
    }

    /// Stores a new game, whose first events are what `begin` makes for the empty room. It is refused as stale if the
    /// id is taken.
    pub async fn create_room(
        &self,
        id: GameId,
        setup: Setup,
        begin: impl FnOnce(&Room) -> Result<Vec<Event>, Refusal>,
        also: Vec<Write>,
    ) -> Result<RoomHandle, Refusal> {
        let at = self.services.now();
        let empty = Room::new(id, setup, at)?;
        let events = begin(&empty)?;
        self.rooms.create(empty, Change { at, events }, also).await
    }

    /// The best move at full strength, whatever the game's level.
    pub async fn hint(
        &self,
        room: &RoomHandle,
        who: &Identity,
        address: ClientAddress,
        version: u64,
    ) -> Result<Hint, Refusal> {
        let state = room.state();
        state.allow_hint(who, version)?;
        let Appraisal { mv, why, .. } =
            self.services.environment.computer.advise(address, state.game().clone()).await?;
        // A hint that comes too late is not shown, and so is no help.
        room.state().allow_hint(who, version)?;
        if state.is_unaided() {
            room.act(who, Action::Command(Command::TakeHelp)).await?;
        }
        Ok(Hint { version, best: mv, why })
    }
}
