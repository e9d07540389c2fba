//! Games whose players were seated by someone else, under a [`Policy`](morris::protocol::Policy).

use morris::protocol::{Command, OfferKind, Refusal};
use morris::{BySide, Outcome, Side};

use super::action::{Decision, require};
use super::{Change, Event, Holder, Occupant, Room};
use crate::time::Time;

impl Room {
    /// The first change of such a game.
    pub fn seat_both(&self, players: BySide<&Occupant>) -> Change {
        let events = Side::BOTH.into_iter().flat_map(|side| self.reseat(side, players[side])).collect();
        Change { at: Time::at(self.created_at), events }
    }

    /// If the player has a key that the seat lacks, the seat gets exactly the player's keys. So a lost device
    /// goes when a new one comes, and otherwise the seat keeps its private links.
    pub fn reseat(&self, side: Side, Occupant { name, keys }: &Occupant) -> Vec<Event> {
        let wanted = keys.iter().map(|&key| Holder { key, side, newcomer: false });
        let missing: Vec<_> = wanted.filter(|holder| !self.holders.contains(holder)).collect();
        let goes =
            |holder: &&Holder| !missing.is_empty() && (holder.side == side) != keys.contains(&holder.key);
        let mut events: Vec<_> =
            self.holders.iter().filter(goes).map(|holder| Event::Unseated(holder.key)).collect();
        events.extend(missing.into_iter().map(Event::Seated));
        let is_named = self.names[side].as_ref() == Some(name);
        events.extend((!is_named).then(|| Event::Named { side, name: Some(name.clone()) }));
        events
    }

    pub(super) fn adjudicate(&self, outcome: Outcome) -> Decision {
        require(self.is_playing(), "the game has ended meanwhile")?;
        Ok(vec![Event::Ended(outcome)])
    }

    pub(super) fn obey_policy(&self, command: &Command) -> Result<(), Refusal> {
        let is_the_arrangers = matches!(
            command,
            Command::Rename { .. } | Command::Claim { .. } | Command::Offer { kind: OfferKind::Rematch, .. }
        );
        require(self.setup.policy.is_none() || !is_the_arrangers, "in this game, that is up to its club")
    }
}
