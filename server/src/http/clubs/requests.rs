//! What a club's forms and its JSON routes have in common.

use morris::club::{ClubCommand, ClubId, ClubRefusal};
use morris::protocol::Refusal;

use crate::club::Action;
use crate::http::Site;
use crate::http::caller::Caller;
use crate::identity::Key;
use crate::live::{ClubHandle, Rejected};

impl Site {
    /// The club that a path names.
    pub(super) async fn club(&self, id: &str) -> Result<ClubHandle, Refusal> {
        self.rooms.club(ClubId(id.parse().map_err(|_| ClubRefusal::NoSuchClub)?)).await
    }

    pub(super) async fn join_club(
        &self,
        club: &ClubHandle,
        caller: &Caller,
        keys: Vec<Key>,
        name: String,
    ) -> Result<(), Rejected> {
        self.limits.knock(caller.client).map_err(Rejected::ByServer)?;
        club.act(None, Action::Join { keys, name }).await
    }

    pub(super) async fn command_club(
        &self,
        club: &ClubHandle,
        caller: &Caller,
        command: ClubCommand,
    ) -> Result<(), Rejected> {
        let (id, is_organiser, is_known) =
            club.read(|club| (club.id, club.is_organiser(caller.key()), club.knows(caller.key())));
        let allowed = match command {
            // A round counts as one new game, however many boards it has.
            ClubCommand::Start(_) | ClubCommand::NextRound { .. } if is_organiser => {
                self.limits.new_game(caller.client)
            }
            ClubCommand::PairMe | ClubCommand::Challenge { .. } | ClubCommand::Enter if is_known => {
                self.limits.small_write(id.0, caller.key())
            }
            _ if is_known => Ok(()),
            _ => self.limits.knock(caller.client),
        };
        allowed.map_err(Rejected::ByServer)?;
        club.act(caller.key(), Action::Command(command)).await
    }
}
