//! One game and everything around it, as pure functions: [`Room::decide`] turns an action into a
//! [`Change`] or a refusal, and [`Room::apply`] is the only thing that alters a room.

mod apply;
mod clock;
mod decide;
mod event;
mod offers;
mod played;
mod seats;
#[cfg(test)]
mod tests;
mod view;

use morris::engine::Level;
use morris::wire::{Code, GameId, Offer, Opponent, Refusal, Status};
use morris::{BySide, Game, Outcome, Position, Side};

pub use self::decide::Action;
pub use self::event::{Change, Event, Holder, Setup};
pub use self::played::Played;
use self::played::Received;
use crate::identity::Key;
use crate::time::Millis;

/// How long an invitation waits for its first guest.
pub const INVITATION_LIFE: Millis = 30 * 24 * 60 * 60 * 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    id: GameId,
    setup: Setup,
    created_at: Millis,
    /// How many changes have been applied.
    revision: u32,
    /// How many of them were a join, a move, an undo or an ending.
    version: u64,
    /// The version after the last move, undo or ending that was not the computer's doing.
    last_decided: u64,
    uploads: Vec<Received>,
    play: Play,
    turn_began_at: Millis,
    guest: Guest,
    names: BySide<Option<String>>,
    holders: Vec<Holder>,
    offers: Vec<OpenOffer>,
    /// How often a seat has been asked for.
    claims: u32,
    /// What to go back to if a seat's first holder shuts its newcomer out.
    checkpoints: BySide<Option<Box<Checkpoint>>>,
    /// The last version that came from a checkpoint, and whose it was.
    restored: Option<(u64, Side)>,
}

/// The course of the game: all that a newcomer could spoil.
#[derive(Clone, Debug, PartialEq)]
struct Play {
    game: Game,
    /// An ending outside the rules.
    ending: Option<Outcome>,
    /// Each side's time when the turn began.
    clocks: BySide<Millis>,
    rematch: Option<GameId>,
}

#[derive(Clone, Debug, PartialEq)]
struct Checkpoint {
    revision: u32,
    play: Play,
    name: Option<String>,
    holders: Vec<Holder>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Guest {
    Invited,
    /// Has joined, but not moved: the host may still reopen the seat.
    Joined,
    InvitedAgain,
    Settled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct OpenOffer {
    offer: Offer,
    claimant: Option<Key>,
}

impl Room {
    /// A room before its first change.
    pub fn new(id: GameId, setup: Setup, created_at: Millis) -> Result<Room, Refusal> {
        let start = match &setup.start {
            Some(text) => Position::parse(setup.rules, text).map_err(|cause| Code::Invalid.because(cause))?,
            None => setup.rules.start(),
        };
        let time = setup.clock.map_or(0, |control| Millis::from(control.seconds) * 1000);
        let invites = setup.opponent == Opponent::Friend && setup.series.is_none();
        Ok(Room {
            id,
            setup,
            created_at,
            revision: 0,
            version: 0,
            last_decided: 0,
            uploads: Vec::new(),
            play: Play {
                game: Game::new(start),
                ending: None,
                clocks: BySide::new(time, time),
                rematch: None,
            },
            turn_began_at: created_at,
            guest: if invites { Guest::Invited } else { Guest::Settled },
            names: BySide::default(),
            holders: Vec::new(),
            offers: Vec::new(),
            claims: 0,
            checkpoints: BySide::default(),
            restored: None,
        })
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn game(&self) -> &Game {
        &self.play.game
    }

    pub fn names(&self) -> &BySide<Option<String>> {
        &self.names
    }

    pub fn holders(&self) -> &[Holder] {
        &self.holders
    }

    pub fn rematch(&self) -> Option<GameId> {
        self.play.rematch
    }

    pub fn holder(&self, key: Option<Key>) -> Option<Holder> {
        self.holders.iter().copied().find(|holder| Some(holder.key) == key)
    }

    pub fn status(&self, now: Millis) -> Status {
        match self.guest {
            Guest::Invited if now >= self.created_at + INVITATION_LIFE => Status::Expired,
            Guest::Invited | Guest::InvitedAgain => Status::Waiting,
            Guest::Joined | Guest::Settled => self.outcome().map_or(Status::Playing, Status::Ended),
        }
    }

    /// The level at which the computer owes a move.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.setup.opponent.level_to_move(self.game(), self.setup.host).filter(|_| self.is_playing())
    }

    /// Whether something will happen here even if nobody looks.
    pub fn must_stay_awake(&self) -> bool {
        self.computer_to_move().is_some() || self.running_clock().is_some()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.play.ending.or_else(|| self.play.game.outcome())
    }

    fn is_playing(&self) -> bool {
        !self.awaits_guest() && self.outcome().is_none()
    }

    fn turn(&self) -> Side {
        self.play.game.position().turn()
    }
}
