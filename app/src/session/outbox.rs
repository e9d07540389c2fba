//! The player's commands that the server has not yet acknowledged.
//!
//! Each is sent at once, and again on every new socket until its ack arrives. The server carries out a
//! numbered command only once, so the ack is the truth about it however many copies were sent.

use morris::protocol::{Command, GameState, MessageId, Status};
use morris::{Game, WrittenMove};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pending {
    pub id: MessageId,
    pub command: Command,
    /// How many plies the board has that it is for. That is not known behind an undo or a resignation
    /// that is still on its way.
    pub plies: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Outbox(pub Vec<Pending>);

impl Pending {
    /// The version that a move, an undo or a resignation is for. Each of them raises the version by one.
    pub fn version(&self) -> Option<u64> {
        match self.command {
            Command::Move { version, .. } | Command::Undo { version } | Command::Resign { version } => {
                Some(version)
            }
            _ => None,
        }
    }

    /// An undo or a resignation that the opponent's move has overtaken still means the same. Returns it
    /// for the new version.
    pub fn rebased(&self, state: &GameState, game: &Game) -> Option<Command> {
        let plies = self.plies?;
        let is_overtaken = state.status == Status::Playing
            && self.version()? + 1 == state.version
            && plies + 1 == state.moves.len()
            && !state.plays(game.positions().get(plies)?.turn());
        match self.command {
            Command::Undo { .. } if is_overtaken => Some(Command::Undo { version: state.version }),
            Command::Resign { .. } if is_overtaken => Some(Command::Resign { version: state.version }),
            _ => None,
        }
    }
}

impl Outbox {
    /// The player's move on this version of the board, if it is on its way.
    pub fn move_on(&self, current: u64) -> Option<WrittenMove> {
        self.0.iter().find_map(|pending| match &pending.command {
            Command::Move { version, text } if *version == current => text.parse().ok(),
            _ => None,
        })
    }

    /// The version that `current` becomes once the server has carried out all that is on its way.
    pub fn version_after(&self, current: u64) -> u64 {
        self.0
            .iter()
            .fold(current, |version, pending| version + u64::from(pending.version() == Some(version)))
    }

    pub fn take(&mut self, id: MessageId) -> Option<Pending> {
        Some(self.0.remove(self.0.iter().position(|pending| pending.id == id)?))
    }
}
