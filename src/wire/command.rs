//! The messages on a game's socket.

use serde::{Deserialize, Serialize};

use super::{GameState, Hint, OfferKind, Refusal};
use crate::Side;

/// What a player or a visitor asks of a room. A `version` ties the command to one board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Command {
    Move {
        version: u64,
        /// Plain text, so that an unreadable move is told apart from an unreadable message.
        #[serde(rename = "move")]
        text: String,
    },
    Undo {
        version: u64,
    },
    Resign {
        version: u64,
    },
    Offer {
        version: u64,
        kind: OfferKind,
    },
    /// Declining one's own offer withdraws it.
    Answer {
        offer: u32,
        accept: bool,
    },
    /// An empty name removes the nickname.
    Rename {
        name: String,
    },
    /// Asks for an unattended seat back.
    Claim {
        side: Side,
    },
    /// The first holder puts a newcomer off the seat, and undoes what it did.
    ShutOut,
    /// The first holder says that the newcomer is the same person.
    Vouch,
    /// The host opens the guest's seat again.
    Reopen,
}

/// From the browser.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Outgoing {
    Ping,
    Hint {
        version: u64,
    },
    #[serde(untagged)]
    Command(Command),
}

/// To the browser.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Incoming {
    State(Box<GameState>),
    Pong,
    Hint(Hint),
    Refused(Refusal),
}
