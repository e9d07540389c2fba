//! Checks whether a table's result still holds, given the positions that a game has already repeated.
//!
//! Repetition can only turn a result into a draw, so a draw always holds. A win holds if the winner can
//! shorten the distance at every move without entering a position that has already occurred twice.

use std::collections::HashMap;

use super::{TableValue, Tablebase};
use crate::{Game, Move, Position};

/// After this many positions the check gives up, and the result counts as uncertain.
const MAX_POSITIONS: usize = 20_000;

pub(super) struct RepetitionCheck<'a> {
    tablebase: &'a Tablebase,
    /// The won or lost positions that have occurred twice, and so would draw if they came again.
    seen_twice: Vec<Position>,
    /// The smallest distance among them. Distances only fall along a winning line, so a line that is already
    /// this close to its mill cannot reach any of them.
    nearest: u8,
    known: HashMap<u64, bool>,
    /// Once it returns true, the check gives up as it does at [`MAX_POSITIONS`].
    stop: &'a dyn Fn() -> bool,
}

/// The value of a move for the side that makes it.
#[derive(Clone, Copy)]
pub(super) struct MoveValue {
    pub value: TableValue,
    /// False if a repetition might still turn the value into a draw.
    pub certain: bool,
}

impl<'a> RepetitionCheck<'a> {
    pub fn new(tablebase: &'a Tablebase, game: &Game, stop: &'a dyn Fn() -> bool) -> RepetitionCheck<'a> {
        let distance = |position: &Position| tablebase.stored(position).and_then(TableValue::plies);
        let seen_twice: Vec<_> = game.seen_twice().filter(|position| distance(position).is_some()).collect();
        let nearest = seen_twice.iter().filter_map(distance).min().unwrap_or(u8::MAX);
        RepetitionCheck { tablebase, seen_twice, nearest, known: HashMap::new(), stop }
    }

    /// Judges a move from the game's present `position`. `None` without the table it leads to.
    pub fn judge(&mut self, position: &Position, mv: Move) -> Option<MoveValue> {
        let next = position.after(mv);
        let value = if self.is_seen_twice(&next) {
            TableValue::Draw
        } else {
            self.tablebase.probe_move(position, mv)?
        };
        Some(MoveValue { value, certain: value == TableValue::Draw || self.holds(&next) })
    }

    fn holds(&mut self, position: &Position) -> bool {
        if position.quiet_plies() == 0 {
            return true;
        }
        let Some(value) = self.tablebase.stored(position).filter(|_| !self.is_seen_twice(position)) else {
            return false;
        };
        if value.plies().is_some_and(|plies| plies <= self.nearest) {
            return true;
        }
        if let Some(&known) = self.known.get(&position.identity()) {
            return known;
        }
        let holds =
            self.known.len() < MAX_POSITIONS && !(self.stop)() && self.holds_after_a_move(position, value);
        self.known.insert(position.identity(), holds);
        holds
    }

    fn holds_after_a_move(&mut self, position: &Position, value: TableValue) -> bool {
        let tablebase = self.tablebase;
        let is_optimal =
            |mv: &Move| tablebase.stored(&position.after(*mv)).map(|next| next.before(*mv)) == Some(value);
        let mut moves = position.moves().into_iter();
        match value {
            TableValue::Win(_) => moves.filter(is_optimal).any(|mv| self.holds(&position.after(mv))),
            TableValue::Loss(_) => moves.all(|mv| self.holds(&position.after(mv))),
            TableValue::Draw => false,
        }
    }

    fn is_seen_twice(&self, position: &Position) -> bool {
        self.seen_twice.iter().any(|seen_twice| seen_twice.repeats(position))
    }
}
