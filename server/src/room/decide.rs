//! Judging an action: moves, undo and endings here, the rest in `offers` and `seats`.

use morris::wire::{Code, Command, GameId, Opponent, Refusal, Upload};
use morris::{IllegalMove, Move, Outcome, Reason, Side, WrittenMove};

use super::{Change, Event, Holder, Room};
use crate::identity::Key;
use crate::time::Millis;

/// Bounds what one game can put on disk. Past it a game can still be played out or resigned.
pub(super) const CHANGE_LIMIT: u32 = 10_000;

pub(super) type Verdict = Result<Vec<Event>, Refusal>;

/// Anything that can happen to a room.
#[derive(Clone, Debug)]
pub enum Action {
    Command(Command),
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
    /// Takes over what was played without the server.
    Upload(Box<Upload>),
    /// Ends the game if the running clock has run out.
    CheckFlag,
    /// Calls off this rematch, in favour of an earlier game.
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
    pub now: Millis,
}

impl Room {
    /// The change that `action` makes, which has no events if there is nothing to do.
    pub fn decide(
        &self,
        key: Option<Key>,
        action: &Action,
        present: &[Key],
        now: Millis,
    ) -> Result<Change, Refusal> {
        let actor = Actor { key, present, now };
        let mut events = match *action {
            Action::Command(ref command) => self.command(actor, command)?,
            Action::Join { ref keys, ref name } => self.join(actor, keys, name)?,
            Action::Share(other) => self.share(self.seat_of(key)?, other)?,
            Action::Leave => self.holder(key).map(|holder| Event::Unseated(holder.key)).into_iter().collect(),
            Action::ComputerMove { version, mv } => {
                self.expect_version(version)?;
                self.play_move(self.game().position().board().write(mv))?
            }
            Action::Upload(ref upload) => self.upload(key, upload)?,
            Action::CheckFlag => self.check_flag(now),
            Action::Annul(resumed) if resumed == self.id || Some(resumed) == self.rematch() => Vec::new(),
            Action::Annul(resumed) => vec![Event::Annulled(resumed)],
            #[cfg(test)]
            Action::Panic => panic!("on purpose"),
        };
        events.extend(self.read_clocks(&events, now));
        Ok(Change { at: now, events })
    }

    /// Whether the holder of `key` may have a hint for this version of the board.
    pub fn allow_hint(&self, key: Option<Key>, version: u64) -> Result<(), Refusal> {
        let holder = self.seat_of(key)?;
        require(self.setup.hints, "hints are off in this game")?;
        self.expect_turn(holder, version)
    }

    fn command(&self, actor: Actor, command: &Command) -> Verdict {
        let bounded = matches!(
            command,
            Command::Move { .. } | Command::Resign { .. } | Command::Answer { .. } | Command::ShutOut
        );
        require(
            bounded || self.revision < CHANGE_LIMIT,
            "this game has too long a history for anything but moves",
        )?;
        let seat = self.seat_of(actor.key);
        let mut events = match *command {
            Command::Move { version, ref text } => {
                self.expect_turn(seat?, version)?;
                self.play_move(text.parse()?)
            }
            Command::Undo { version } => self.undo(seat?, version),
            Command::Resign { version } => self.resign(seat?, version),
            Command::Offer { version, kind } => self.offer(seat?, version, kind),
            Command::Answer { offer, accept } => self.answer(actor, offer, accept),
            Command::Rename { ref name } => self.rename(seat?.side, name),
            Command::Claim { side } => self.claim(actor, side),
            Command::ShutOut => self.judge_newcomer(seat?, Event::ShutOut),
            Command::Vouch => self.judge_newcomer(seat?, Event::Vouched),
            Command::Reopen => self.reopen_seat(seat?),
        }?;
        let newcomer = self.holder(actor.key).filter(|holder| holder.newcomer && !events.is_empty());
        if let Some(Holder { side, .. }) = newcomer
            && self.checkpoints[side].is_none()
        {
            events.insert(0, Event::NewcomerActed(side));
        }
        Ok(events)
    }

    fn play_move(&self, written: WrittenMove) -> Verdict {
        let position = self.game().position();
        position.check(position.board().read(written)?)?;
        Ok(vec![Event::Moved(written)])
    }

    fn undo(&self, holder: Holder, version: u64) -> Verdict {
        require(self.setup.opponent != Opponent::Friend, "against a friend, ask for a takeback")?;
        self.expect_version(version)?;
        let plies = self.undo_target(holder.side).ok_or(Code::NotNow.because("there is nothing to undo"))?;
        Ok(vec![Event::Undone(plies)])
    }

    /// How many plies are left after going back to the last decision made on `side`'s seat.
    pub(super) fn undo_target(&self, side: Side) -> Option<usize> {
        let (opponent, has_resigned) = (self.setup.opponent, self.play.ending.is_some());
        let may_undo = opponent != Opponent::Friend || self.is_playing();
        opponent.undo_target(self.game(), side, has_resigned).filter(|_| may_undo)
    }

    fn resign(&self, holder: Holder, version: u64) -> Verdict {
        self.expect_version(version)?;
        require(self.is_playing(), "the game is not in play")?;
        Ok(vec![Event::Ended(self.setup.opponent.resignation(self.game(), holder.side))])
    }

    fn check_flag(&self, now: Millis) -> Vec<Event> {
        let fallen = self.flag_falls_at().filter(|&deadline| now >= deadline);
        fallen.map(|_| Event::Ended(Outcome::win(!self.turn(), Reason::Time))).into_iter().collect()
    }

    fn expect_turn(&self, holder: Holder, version: u64) -> Result<(), Refusal> {
        self.expect_version(version)?;
        if self.awaits_guest() {
            Err(Code::NotYourTurn.because("the other seat is still open"))
        } else if self.outcome().is_some() {
            Err(IllegalMove::GameOver.into())
        } else if holder.side != self.turn() && self.setup.opponent != Opponent::Local {
            Err(Code::NotYourTurn.into())
        } else {
            Ok(())
        }
    }

    pub(super) fn expect_version(&self, version: u64) -> Result<(), Refusal> {
        if version == self.version {
            return Ok(());
        }
        Err(Code::Stale.because(format_args!("the game is at version {}, not {version}", self.version)))
    }

    pub(super) fn seat_of(&self, key: Option<Key>) -> Result<Holder, Refusal> {
        self.holder(key).ok_or_else(|| if key.is_some() { Code::NotYourSeat } else { Code::NoToken }.into())
    }
}

pub(super) fn require(condition: bool, otherwise: &str) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(Code::NotNow.because(otherwise)) }
}
