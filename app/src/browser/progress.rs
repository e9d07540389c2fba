//! The player's results against the computer and with the daily puzzle. `app/scripts/page/progress.js` reads them.

use morris::protocol::GameId;

use super::storage;
use crate::session::{Note, Progress};

/// Followed by a game's id.
const RESULT: &str = "morris.result.";
/// The last day whose puzzle was solved, a space, and the number of days in a row up to then.
const STREAK: &str = "morris.streak";

pub fn note(id: GameId, note: Note) {
    let before: Option<Progress> = storage::get(&key(id)).and_then(|json| serde_json::from_str(&json).ok());
    storage::set(&key(id), &serde_json::to_string(&note.added_to(before)).unwrap_or_default());
}

/// What was played here belongs to the fork that an upload has made of it.
pub fn move_to_fork(id: GameId, fork: GameId) {
    if storage::get(&key(id)).is_some_and(|json| storage::set(&key(fork), &json)) {
        storage::remove(&key(id));
    }
}

/// For how many days in a row the daily puzzle has been solved. Today's may still be to come.
pub fn streak(today: u32) -> u32 {
    stored_streak().filter(|&(last, _)| last + 1 >= today).map_or(0, |(_, days)| days)
}

pub fn note_daily_puzzle(day: u32) {
    if stored_streak().is_none_or(|(last, _)| last < day) {
        storage::set(STREAK, &format!("{day} {}", streak(day) + 1));
    }
}

fn stored_streak() -> Option<(u32, u32)> {
    let text = storage::get(STREAK)?;
    let (day, days) = text.split_once(' ')?;
    day.parse().ok().zip(days.parse().ok())
}

fn key(id: GameId) -> String {
    format!("{RESULT}{id}")
}
