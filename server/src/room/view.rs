//! What a room shows. No key ever leaves through here.

use morris::BySide;
use morris::record::{Date, Record};
use morris::wire::{Clock, GameState, Opponent, Player, Viewer};

use super::Room;
use crate::identity::Key;
use crate::time::Millis;

impl Room {
    pub fn record(&self) -> Record {
        let name = |side| match self.setup.opponent {
            Opponent::Computer(level) if side != self.setup.host => Some(format!("Computer ({level})")),
            _ => self.names[side].clone(),
        };
        let date = Date::from_unix_seconds(self.created_at / 1000);
        Record { game: self.game().clone(), names: BySide::from_fn(name), date, ending: self.play.ending }
    }

    pub fn view(&self, key: Option<Key>, present: &[Key], now: Millis) -> GameState {
        let (game, board) = (self.game(), self.setup.rules.board());
        GameState {
            id: self.id,
            rules: self.setup.rules,
            start: game.positions()[0].to_string(),
            moves: game.moves().iter().map(|&mv| board.write(mv)).collect(),
            position: game.position().to_string(),
            status: self.status(now),
            version: self.version,
            opponent: self.setup.opponent,
            host: self.setup.host,
            hints: self.setup.hints,
            players: BySide::from_fn(|side| Player {
                name: self.names[side].clone(),
                present: self.is_attended(side, present),
            }),
            clock: self.setup.clock.map(|control| Clock {
                control,
                remaining: self.time_left(now),
                running: self.running_clock(),
            }),
            offers: self.offers.iter().map(|open| open.offer).collect(),
            score: self.score(),
            rematch: self.rematch(),
            restored_by: self.restored.filter(|&(version, _)| version == self.version).map(|(_, side)| side),
            you: self.viewer(key),
        }
    }

    fn viewer(&self, key: Option<Key>) -> Viewer {
        let Some(holder) = self.holder(key) else {
            let claim = self.offers.iter().find(|open| key.is_some() && open.claimant == key);
            return Viewer { claim: claim.map(|open| open.offer.id), ..Viewer::default() };
        };
        Viewer {
            side: Some(holder.side),
            can_undo: self.undo_target(holder.side).is_some(),
            can_reopen: self.can_reopen(holder),
            claim: None,
            seat_shared: self.shares_seat(holder),
        }
    }
}
