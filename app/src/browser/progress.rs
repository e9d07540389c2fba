//! The player's results against the computer and with the daily puzzle. `app/scripts/page/progress.js` reads them.

use std::collections::BTreeMap;

use morris::protocol::GameId;

use super::storage;
use crate::session::{Note, Progress};

/// Followed by a game's id.
const RESULT: &str = "morris.result.";
/// The last day whose puzzle was solved, a space, and the number of days in a row up to then.
const STREAK: &str = "morris.streak";
/// The ids of the solved puzzles, each followed by a space.
pub const SOLVED: &str = "morris.puzzles";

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

/// All of it, for another device.
pub fn export() -> BTreeMap<String, String> {
    let keys = storage::keys()
        .into_iter()
        .filter(|key| key.starts_with(RESULT) || [SOLVED, STREAK].contains(&key.as_str()));
    keys.filter_map(|key| storage::get(&key).map(|value| (key, value))).collect()
}

/// Adds another device's progress to this one's.
pub fn import(progress: BTreeMap<String, String>) {
    for (key, theirs) in progress {
        let ours = storage::get(&key).unwrap_or_default();
        let merged = match key.as_str() {
            SOLVED => {
                theirs.split_inclusive(' ').filter(|id| !ours.contains(id)).chain([ours.as_str()]).collect()
            }
            STREAK if read_streak(&theirs) > read_streak(&ours) => theirs,
            _ if key.starts_with(RESULT) && !serde_json::from_str(&ours).is_ok_and(Progress::is_unaided) => {
                theirs
            }
            _ => continue,
        };
        storage::set(&key, &merged);
    }
}

fn stored_streak() -> Option<(u32, u32)> {
    read_streak(&storage::get(STREAK)?)
}

fn read_streak(text: &str) -> Option<(u32, u32)> {
    let (day, days) = text.split_once(' ')?;
    day.parse().ok().zip(days.parse().ok())
}

fn key(id: GameId) -> String {
    format!("{RESULT}{id}")
}
