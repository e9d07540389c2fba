//! Moves that were played elsewhere: offline, or in an imported record.

use morris::wire::{Code, GameId, NAME_LIMIT, Opponent, Refusal, Upload};
use morris::{BySide, Game, Outcome, Side};

use super::decide::{CHANGE_LIMIT, Verdict, require};
use super::seats::is_unprintable;
use super::{Change, Event, Room, Setup};
use crate::identity::Key;

/// A game, checked move by move.
pub struct Played {
    pub game: Game,
    /// An ending outside the rules.
    pub ending: Option<Outcome>,
}

/// The latest copy of an upload, and the version that it led to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Received {
    pub id: GameId,
    pub sequence: u32,
    pub version: u64,
}

impl Played {
    pub fn of(upload: &Upload) -> Result<Played, Refusal> {
        require(upload.opponent != Opponent::Friend, "a game with a friend cannot be played offline")?;
        let game = upload.game.replay()?;
        let resigned = upload.resigned && game.outcome().is_none();
        Ok(Played { ending: resigned.then(|| upload.opponent.resignation(&game, upload.side)), game })
    }
}

impl Room {
    /// The first change of an imported game. Names are cut to what a nickname may be.
    pub fn opening_with(
        &self,
        keys: &[Key],
        played: &Played,
        names: &BySide<Option<String>>,
    ) -> Result<Change, Refusal> {
        let mut change = self.opening(keys, "")?;
        for side in Side::BOTH {
            let letters = names[side].iter().flat_map(|name| name.chars()).filter(|&c| !is_unprintable(c));
            change.events.extend(self.rename(side, &letters.take(NAME_LIMIT).collect::<String>())?);
        }
        change.events.extend(self.catch_up(played));
        Ok(change)
    }

    /// The first change of a game that was begun offline, or forked there.
    pub fn opening_from(&self, key: Key, upload: &Upload) -> Result<Change, Refusal> {
        let mut change = self.opening_with(&[key], &Played::of(upload)?, &BySide::default())?;
        change.events.push(Event::Uploaded { id: upload.id, sequence: upload.sequence });
        Ok(change)
    }

    /// Refuses as stale if taking the upload would lose something that a person did meanwhile.
    pub(super) fn upload(&self, key: Option<Key>, upload: &Upload) -> Verdict {
        require(self.setup.opponent != Opponent::Friend, "a game with a friend cannot be played offline")?;
        self.seat_of(key)?;
        let played = Played::of(upload)?;
        let is_same_game = played.game.positions()[0] == self.game().positions()[0]
            && (upload.opponent, upload.side) == (self.setup.opponent, self.setup.host);
        if !is_same_game {
            return Err(Code::Invalid.because("the upload has another start, opponent or side than the game"));
        }
        let earlier = self.uploads.iter().find(|received| received.id == upload.id);
        if earlier.is_some_and(|earlier| earlier.sequence >= upload.sequence) {
            return Ok(Vec::new());
        }
        let departed = upload.from.filter(|from| from.id == self.id).map(|from| from.version);
        let seen = earlier.map(|earlier| earlier.version).or(departed);
        // A server that was restored from a backup can be behind what the page has seen.
        let is_untouched = seen.is_some_and(|seen| (self.last_decided..=self.version).contains(&seen));
        if !is_untouched && self.contains(&played) {
            return Ok(Vec::new());
        }
        if !(is_untouched || self.leads_to(&played)) || self.revision >= CHANGE_LIMIT {
            return Err(Code::Stale.because("the game has moved on elsewhere"));
        }
        let receipt = Event::Uploaded { id: upload.id, sequence: upload.sequence };
        Ok(self.catch_up(&played).into_iter().chain([receipt]).collect())
    }

    /// Whether this game has all that people did in `played`. The computer's last reply may differ.
    fn contains(&self, played: &Played) -> bool {
        if played.ending.is_some() {
            return played.ending == self.play.ending && played.game == *self.game();
        }
        let (moves, Setup { opponent, host, .. }) = (played.game.moves(), &self.setup);
        let ends_in_reply = *opponent != Opponent::Local && played.game.position().turn() == *host;
        let decided = moves.len().saturating_sub(ends_in_reply.into());
        let ours = self.game().moves();
        // While nobody has answered this game's reply, the one that the player has seen comes first.
        ours == moves || (ours.len() > moves.len() && ours.starts_with(&moves[..decided]))
    }

    /// Whether `played` has all that people did in this game. The computer's last reply may differ.
    fn leads_to(&self, played: &Played) -> bool {
        let moves = self.game().moves();
        let decided = moves.len() - usize::from(self.last_decided < self.version);
        self.play.ending.is_none() && played.game.moves().starts_with(&moves[..decided])
    }

    /// The events that turn this game into `played`.
    fn catch_up(&self, played: &Played) -> Vec<Event> {
        let (ours, theirs) = (self.game().moves(), played.game.moves());
        let shared = ours.iter().zip(theirs).take_while(|(ours, theirs)| ours == theirs).count();
        let undone = (shared < ours.len() || self.play.ending.is_some()).then_some(Event::Undone(shared));
        let moved = theirs[shared..].iter().map(|&mv| Event::Moved(self.setup.rules.board().write(mv)));
        undone.into_iter().chain(moved).chain(played.ending.map(Event::Ended)).collect()
    }
}
