//! The browser's copy of a game, and its way to the server.
//!
//! Every release must read what an earlier one kept, so new fields need defaults.

use std::cell::RefCell;

use morris::wire::{Code, Departure, GameId, GameState, Upload};
use serde::{Deserialize, Serialize};

use crate::browser::{self, api, storage};

/// `app/scripts/page.js` knows it too.
const PREFIX: &str = "morris.game.";
/// Of the games that the server has as well. The others are never dropped.
const MOST_COPIES: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    pub state: GameState,
    /// Present while the server lacks something.
    pub unsent: Option<Unsent>,
    /// The game that went on elsewhere while this one was played here.
    pub forked_from: Option<GameId>,
    /// When it last changed, in seconds since 1970.
    pub at: u32,
}

/// The first fields of an [`Upload`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unsent {
    id: GameId,
    sequence: u32,
    from: Option<Departure>,
}

thread_local! {
    /// The game that the browser refused to store. It lasts as long as the page.
    static REFUSED: RefCell<Option<Kept>> = const { RefCell::new(None) };
}

impl Kept {
    /// What the server has said.
    pub fn copy_of(state: GameState) -> Kept {
        let forked_from = Kept::load(state.id).and_then(|kept| kept.forked_from);
        Kept { state, unsent: None, forked_from, at: browser::unix_seconds() }
    }

    /// A game of which the server knows nothing.
    pub fn begun(state: GameState) -> Kept {
        Kept { unsent: Some(Unsent { id: state.id, sequence: 0, from: None }), ..Kept::copy_of(state) }
    }

    /// What is kept of the board on screen.
    ///
    /// A device counts versions of its own, so only a copy from the server can tell where play departs
    /// from. Without one it departs from version 0, which lets an upload overwrite nothing.
    pub fn showing(shown: GameState) -> Kept {
        let kept =
            Kept::load(shown.id).filter(|kept| kept.unsent.is_some() || kept.state.moves == shown.moves);
        kept.unwrap_or_else(|| Kept::copy_of(GameState { version: 0, ..shown }))
    }

    /// The game after a change made on this device.
    pub fn changed_to(self, state: GameState) -> Kept {
        let from = Some(Departure { id: self.state.id, version: self.state.version });
        let unsent = self.unsent.unwrap_or_else(|| Unsent { id: browser::random_id(), sequence: 0, from });
        let unsent = Some(Unsent { sequence: unsent.sequence + 1, ..unsent });
        Kept { state, unsent, at: browser::unix_seconds(), ..self }
    }

    pub fn load(id: GameId) -> Option<Kept> {
        let refused = REFUSED.with_borrow(|refused| refused.clone().filter(|kept| kept.state.id == id));
        refused.or_else(|| Kept::read(&key(id)))
    }

    /// The latest first.
    pub fn all() -> Vec<Kept> {
        let mut all: Vec<Kept> = Vec::new();
        for kept in
            storage::keys().iter().filter(|key| key.starts_with(PREFIX)).filter_map(|key| Kept::read(key))
        {
            all.insert(all.partition_point(|other| other.at > kept.at), kept);
        }
        all
    }

    /// Says whether it will outlast the page.
    pub fn save(&self) -> bool {
        let saved = storage::set(&key(self.state.id), &serde_json::to_string(self).unwrap_or_default());
        REFUSED.set((!saved).then(|| self.clone()));
        saved
    }

    fn read(key: &str) -> Option<Kept> {
        serde_json::from_str(&storage::get(key)?).ok()
    }

    fn upload(&self) -> Option<Upload> {
        let (Unsent { id, sequence, from }, state) = (self.unsent?, &self.state);
        let resigned = state.has_ended_off_the_board();
        Some(Upload {
            id,
            sequence,
            from,
            game: state.text(),
            opponent: state.opponent,
            side: state.host,
            resigned,
        })
    }
}

pub fn key(id: GameId) -> String {
    format!("{PREFIX}{id}")
}

pub fn drop_old_copies() {
    let copies = Kept::all().into_iter().filter(|kept| kept.unsent.is_none());
    copies.skip(MOST_COPIES).for_each(|kept| storage::remove(&key(kept.state.id)));
}

/// Sends what the server lacks of a game, and says under which id the game is kept from now on.
/// That is a new one if the game had also moved on elsewhere. `None` means: try again later.
pub async fn deliver(id: GameId) -> Option<GameId> {
    let Some(sent) = Kept::load(id).and_then(|kept| kept.upload()) else { return Some(id) };
    let answer = api::upload(&sent).await;
    // Meanwhile play may have gone on, or another tab may have made the delivery.
    let Some((unsent, mut kept)) =
        Kept::load(id).and_then(|kept| Some((kept.unsent.filter(|unsent| unsent.id == sent.id)?, kept)))
    else {
        return answer.ok().map(|stored| stored.id);
    };
    // The game that bears the upload's id has been played on, or is no longer this browser's.
    if let Err(Some(Code::Stale | Code::NotYourSeat)) = answer {
        kept.unsent = Some(Unsent { id: browser::random_id(), ..unsent });
        kept.save();
    }
    let stored = answer.ok()?;
    kept.state.id = stored.id;
    if unsent.sequence == sent.sequence {
        (kept.state, kept.unsent) = (stored, None);
    }
    kept.forked_from = if kept.state.id == id { kept.forked_from } else { Some(id) };
    if kept.save() && kept.state.id != id {
        storage::remove(&key(id));
    }
    Some(kept.state.id)
}
