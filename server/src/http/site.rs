//! What every handler has at hand.

use std::net::IpAddr;
use std::sync::Arc;

use morris::Side;
use morris::play::NewGame;
use morris::protocol::{Code, Command, GameId, OfferKind, Refusal};
use tokio_util::task::TaskTracker;

use super::limits::Client;
use super::{Limits, Origin};
use crate::identity::{Key, random_bytes};
use crate::live::{RoomHandle, Rooms};
use crate::room::Numbering;

pub struct Site {
    pub rooms: Rooms,
    pub limits: Limits,
    pub public_url: Option<Origin>,
    pub trusted_proxies: Vec<IpAddr>,
    pub sockets: TaskTracker,
}

pub(super) type Shared = axum::extract::State<Arc<Site>>;

impl Site {
    /// The room that a path names.
    pub(super) async fn room(&self, id: &str) -> Result<RoomHandle, Refusal> {
        self.rooms.get(id.parse().map_err(|_| Code::NotFound)?).await
    }

    /// Stores a game with `keys` on the host's seat, and says which side that is.
    pub(super) async fn create(
        &self,
        game: &NewGame,
        client: Client,
        keys: &[Key],
    ) -> Result<(GameId, Side), Refusal> {
        let setup = game.setup(Side::BOTH[usize::from(random_bytes::<1>()[0] % 2)])?;
        self.limits.new_game(client)?;
        let host = setup.host;
        Ok((self.rooms.create(setup, keys, &game.name).await?, host))
    }

    /// Passes on a command, whether it came by HTTP or on the socket. Returns once its change is on disk.
    pub(super) async fn command(
        &self,
        room: &RoomHandle,
        client: Client,
        key: Option<Key>,
        command: Command,
        numbering: Option<Numbering>,
    ) -> Result<(), Refusal> {
        if matches!(command, Command::Offer { kind: OfferKind::Rematch, .. }) {
            self.limits.new_game(client)?;
        }
        self.rooms.command(room, key, command, numbering).await
    }
}
