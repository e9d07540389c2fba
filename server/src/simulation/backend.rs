//! The server: real rooms, with a log in memory in place of the database and the room tasks.

use std::collections::BTreeMap;

use morris::play::{Play, Setup};
use morris::protocol::{Code, GameId, GameState, Refusal, Upload};
use uuid::Uuid;

use crate::identity::Key;
use crate::room::{Action, Change, Event, Room};
use crate::time::Time;

#[derive(Default)]
pub struct Backend {
    games: BTreeMap<Uuid, Stored>,
    /// Every board that any room has had.
    pub boards: Vec<GameState>,
}

struct Stored {
    room: Room,
    log: Vec<Change>,
}

impl Backend {
    pub fn room(&self, id: GameId) -> Result<&Room, Refusal> {
        Ok(&self.games.get(&id.0).ok_or(Code::NotFound)?.room)
    }

    pub fn ids(&self) -> Vec<GameId> {
        self.games.keys().copied().map(GameId).collect()
    }

    pub fn create(&mut self, empty: Room, first_change: Change) {
        let id = empty.id();
        self.games.insert(id.0, Stored { room: empty, log: Vec::new() });
        self.commit(id, first_change);
    }

    /// Says whether the action changed anything.
    pub fn act(
        &mut self,
        id: GameId,
        key: Option<Key>,
        action: &Action,
        present: &[Key],
        now: Time,
    ) -> Result<bool, Refusal> {
        let change = self.room(id)?.decide(key, action, present, now)?;
        let has_effect = !change.events.is_empty();
        if has_effect {
            self.commit(id, change);
        }
        Ok(has_effect)
    }

    fn commit(&mut self, id: GameId, change: Change) {
        let Stored { room, log } = self.games.get_mut(&id.0).unwrap();
        room.apply(&change).unwrap();
        self.boards.push(room.view(None, &[], change.at));
        let rematch = change.events.iter().find_map(|event| match *event {
            Event::Rematched(next) => Some(room.rematch_room(next, change.at).unwrap()),
            _ => None,
        });
        log.push(change);
        if let Some((empty, first_change)) = rematch {
            self.create(empty, first_change);
        }
    }

    /// Offers the upload to the same rooms as `Rooms::upload` does, and returns the one that took it.
    pub fn upload(&mut self, key: Key, upload: &Upload, now: Time) -> Result<GameId, Refusal> {
        let played = Play::of_upload(upload)?;
        let action = Action::Upload(Box::new((upload.clone(), played.clone())));
        if self.room(upload.id).is_ok() {
            return self.act(upload.id, Some(key), &action, &[], now).map(|_| upload.id);
        }
        if let Some(from) = upload.from.filter(|from| self.act(from.id, Some(key), &action, &[], now).is_ok())
        {
            return Ok(from.id);
        }
        let empty = Room::new(upload.id, Setup::of_upload(upload, played.game.positions()[0]), now)?;
        let first_change = empty.first_change_from(key, upload, &played)?;
        self.create(empty, first_change);
        Ok(upload.id)
    }

    /// Rebuilds every room from its log, as a starting server does.
    pub fn restart(&mut self, now: Time) {
        for Stored { room, log } in self.games.values_mut() {
            *room = Room::new(room.id(), room.setup().clone(), log[0].at).unwrap();
            log.iter().for_each(|change| room.apply(change).unwrap());
            room.restart_turn(now);
        }
    }
}
