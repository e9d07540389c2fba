//! What every handler has at hand.

use std::net::IpAddr;
use std::sync::Arc;

use morris::play::Setup;
use morris::protocol::{Code, Command, GameId, OfferKind, Refusal};
use morris_app::LegalPage;
use tokio_util::task::TaskTracker;

use super::{Limits, Origin, Passphrase};
use crate::identity::{Client, Key, random_game_id};
use crate::live::{RoomHandle, Rooms};
use crate::room::{Change, Numbering, Room};

pub struct Site {
    pub rooms: Rooms,
    pub limits: Limits,
    pub public_url: Option<Origin>,
    pub trusted_proxies: Vec<IpAddr>,
    pub passphrase: Option<Passphrase>,
    /// Each with its HTML.
    pub legal_pages: Vec<(LegalPage, String)>,
    pub sockets: TaskTracker,
}

pub(super) type Shared = axum::extract::State<Arc<Site>>;

impl Site {
    /// The room that a path names.
    pub(super) async fn room(&self, id: &str) -> Result<RoomHandle, Refusal> {
        self.rooms.get(id.parse().map_err(|_| Code::NotFound)?).await
    }

    /// Stores a game that a browser's form asked for. A form carries a random `wanted` id, so that if it is
    /// sent twice, the second time finds the game of the first.
    pub(super) async fn create_for_form(
        &self,
        wanted: Option<GameId>,
        cookie: Key,
        setup: impl Fn(GameId) -> Result<Setup, Refusal>,
        first_change: impl Fn(&Room) -> Result<Change, Refusal>,
    ) -> Result<GameId, Refusal> {
        // Marking it as random keeps a form from taking the id of a rematch to come.
        if let Some(id) = wanted.map(|wanted| GameId::from_random(wanted.0.into_bytes()))
            && let Some(id) = self.rooms.create_once(id, setup(id)?, cookie, &first_change).await?
        {
            return Ok(id);
        }
        let id = random_game_id();
        self.rooms.create_with(id, setup(id)?, first_change).await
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
        if matches!(command, Command::Rename { .. } | Command::Offer { .. }) {
            self.limits.name_or_offer(room.read(Room::id), key)?;
        }
        room.charge_to(key, client);
        self.rooms.command(room, key, command, numbering).await
    }
}
