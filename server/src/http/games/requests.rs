//! What a game's socket and its JSON routes have in common.

use morris::protocol::{Command, GameId, OfferKind, Refusal};
use morris_core::player::{ClientAddress, Key};

use crate::http::Site;
use crate::http::budget::Cost;

/// Counts a command against the caller's limits, before the room sees it.
pub fn admit(
    site: &Site,
    address: ClientAddress,
    device: Option<Key>,
    game: GameId,
    command: &Command,
) -> Result<(), Refusal> {
    if matches!(command, Command::Offer { kind: OfferKind::Rematch, .. }) {
        site.limits.new_game(address)?;
        site.budget.spend(address, Cost::Games(1))?;
    }
    site.budget.spend(address, Cost::Change(0))?;
    if matches!(command, Command::Rename { .. } | Command::Offer { .. } | Command::FirstMove { .. }) {
        site.limits.small_write(game.0, device)?;
    }
    Ok(())
}
