//! The stored form of a game. Every release must read what any earlier one wrote, so add to these
//! types, and never rename or remove.

use morris::wire::{GameId, Offer, Opponent, Score, TimeControl};
use morris::{BySide, Outcome, Position, Rules, Side, WrittenMove};
use serde::{Deserialize, Serialize};

use crate::identity::Key;
use crate::time::Millis;

/// What is fixed when a game is created.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub rules: Rules,
    /// A position text; `None` is the empty board.
    pub start: Option<String>,
    pub opponent: Opponent,
    pub host: Side,
    pub hints: bool,
    pub clock: Option<TimeControl>,
    /// The results before this game, when it is a rematch.
    pub series: Option<Score>,
}

impl Setup {
    /// A game against the computer or on one screen.
    pub fn solo(start: Position, opponent: Opponent, host: Side) -> Setup {
        let rules = start.rules();
        let start = (start != rules.start()).then(|| start.to_string());
        Setup { rules, start, opponent, host, hints: true, clock: None, series: None }
    }
}

/// The events of one command, which are stored and take effect together.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub at: Millis,
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Joined,
    Reopened,
    Moved(WrittenMove),
    /// Keeps this many plies, and lifts any ending.
    Undone(usize),
    /// An ending outside the rules.
    Ended(Outcome),
    Clocks(BySide<Millis>),
    Offered {
        offer: Offer,
        claimant: Option<Key>,
    },
    OfferClosed(u32),
    Rematched(GameId),
    Named {
        side: Side,
        name: Option<String>,
    },
    Seated(Holder),
    Unseated(Key),
    /// A newcomer on this seat is about to act for the first time.
    NewcomerActed(Side),
    ShutOut(Side),
    Vouched(Side),
    /// A newcomer agreed to this rematch and was then shut out. Play goes on in that earlier game.
    Annulled(GameId),
    /// The events before it in this change came from play offline.
    Uploaded {
        id: GameId,
        sequence: u32,
    },
}

/// A cookie or token that holds a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Holder {
    pub key: Key,
    pub side: Side,
    /// Let in by the opponent's word, and not yet vouched for by the seat's first holder.
    pub newcomer: bool,
}
