//! What can be asked of a room, and the form of its answer.

use morris::Move;
use morris::play::Play;
use morris::protocol::{Code, Command, GameId, MessageId, Refusal, Upload};

use super::Event;
use crate::identity::Key;
use crate::time::Time;

/// Bounds what one game can put on disk. Past it a game can still be played out or resigned.
pub(super) const CHANGE_LIMIT: u32 = 10_000;

/// Anything that can happen to a room.
#[derive(Clone, Debug)]
pub enum Action {
    Command(Command),
    /// A command that takes effect only once, however often it arrives with this id.
    Once(MessageId, Command),
    /// Takes the open seat, for each of these keys.
    Join {
        keys: Vec<Key>,
        name: String,
    },
    /// Lets another key hold the actor's seat.
    Share(Key),
    /// Gives up the actor's hold on its seat.
    Leave,
    ComputerMove {
        version: u64,
        mv: Move,
    },
    /// Takes over what was played offline. The upload comes with its moves already replayed.
    Upload(Box<(Upload, Play)>),
    /// Ends the game if the running clock has run out.
    CheckFlag,
    /// Calls off this rematch, because play goes on in that earlier game.
    Annul(GameId),
    #[cfg(test)]
    Panic,
}

/// Whoever sent an action, and what the room cannot know by itself.
#[derive(Clone, Copy)]
pub(super) struct Actor<'a> {
    pub key: Option<Key>,
    /// The keys that have the game open.
    pub present: &'a [Key],
    pub now: Time,
}

/// The events that an action leads to, or why it is refused.
pub(super) type Decision = Result<Vec<Event>, Refusal>;

pub(super) fn require(condition: bool, otherwise: &str) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(Code::NotNow.because(otherwise)) }
}
