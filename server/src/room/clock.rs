//! Keeping time.

use morris::{BySide, Side};

use super::{Event, Room};
use crate::time::Millis;

/// The start of every turn is free, to cover the move's trip over the network. A fixed allowance
/// cannot be stretched by a client that pretends to lag.
pub const LAG_ALLOWANCE: Millis = 400;

impl Room {
    /// Clocks run once both sides have moved.
    pub(super) fn running_clock(&self) -> Option<Side> {
        (self.setup.clock.is_some() && self.game().moves().len() >= 2 && self.is_playing())
            .then(|| self.turn())
    }

    /// When the side to move runs out of time.
    pub fn flag_falls_at(&self) -> Option<Millis> {
        self.running_clock().map(|side| self.turn_began_at + LAG_ALLOWANCE + self.play.clocks[side])
    }

    /// Begins the turn afresh, after a spell in which the server could not take a move.
    pub fn forgive_turn(&mut self, now: Millis) {
        self.turn_began_at = now;
    }

    pub(super) fn time_left(&self, now: Millis) -> BySide<Millis> {
        let mut clocks = self.play.clocks;
        if let Some(side) = self.running_clock() {
            clocks[side] =
                clocks[side].saturating_sub(now.saturating_sub(self.turn_began_at + LAG_ALLOWANCE));
        }
        clocks
    }

    /// The reading to store with `events`, if they end a turn that was being timed.
    pub(super) fn read_clocks(&self, events: &[Event], now: Millis) -> Option<Event> {
        let (side, control) = self.running_clock().zip(self.setup.clock)?;
        let earned = events.iter().find_map(|event| match event {
            Event::Moved(_) => Some(Millis::from(control.increment) * 1000),
            Event::Undone(_) | Event::Ended(_) => Some(0),
            _ => None,
        })?;
        let mut clocks = self.time_left(now);
        clocks[side] += earned;
        Some(Event::Clocks(clocks))
    }
}
