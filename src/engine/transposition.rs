//! The hash table of positions already searched.

use super::packed::PackedMove;
use super::score::{self, Value};
use crate::{NO_MILL_LIMIT, Position};

/// From this no-mill count on the draw is within sight, so the count is part of the position.
const COUNT_IN_KEY_FROM: u16 = 70;

/// How a stored value relates to the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    Upper,
    Lower,
    Exact,
}

/// What a search found out about a position.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub best: PackedMove,
    pub value: Value,
    pub bound: Bound,
    pub depth: i32,
}

impl Entry {
    /// Whether it shows on which side of the window the value lies.
    #[inline]
    pub fn allows_cutoff(&self, alpha: Value, beta: Value) -> bool {
        match self.bound {
            Bound::Upper => self.value <= alpha,
            Bound::Lower => self.value >= beta,
            Bound::Exact => true,
        }
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Slot {
    /// The whole position, so a hit is never a collision and its move is always legal.
    key: u64,
    best: PackedMove,
    value: i16,
    bound: Bound,
    depth: u8,
    generation: u16,
}

pub(super) struct TranspositionTable {
    slots: Vec<Slot>,
    /// Slots written in another epoch count as empty, which makes clearing free.
    generation: u16,
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> TranspositionTable {
        TranspositionTable { slots: vec![Slot::default(); bytes / size_of::<Slot>()], generation: 1 }
    }

    pub fn clear(&mut self) {
        self.generation = self.generation.checked_add(1).unwrap_or_else(|| {
            self.slots.fill(Slot::default());
            1
        });
    }

    #[inline]
    pub fn probe(&self, position: &Position, ply: usize) -> Option<Entry> {
        let key = key(position);
        let slot = self.slots[self.index(key)];
        if slot.key != key || slot.generation != self.generation {
            return None;
        }
        let value = Value::from(slot.value);
        // A win found at a lower no-mill count may come too late at this one; the move is still a good try.
        let in_time = score::plies_to_proof(value).is_none_or(|plies| {
            position.quiet_plies() >= COUNT_IN_KEY_FROM || position.quiet_plies() + plies <= NO_MILL_LIMIT
        });
        let depth = if in_time { slot.depth.into() } else { 0 };
        Some(Entry { best: slot.best, value: shift_distance(value, ply as Value), bound: slot.bound, depth })
    }

    #[inline]
    pub fn store(&mut self, position: &Position, ply: usize, entry: Entry) {
        let Entry { best, value, bound, depth } = entry;
        let (key, value) = (key(position), shift_distance(value, -(ply as Value)) as i16);
        let index = self.index(key);
        self.slots[index] = Slot { key, best, value, bound, depth: depth as u8, generation: self.generation };
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        let hash = (key ^ key >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        ((hash * self.slots.len() as u64) >> 32) as usize
    }
}

#[inline]
fn key(position: &Position) -> u64 {
    let count = position.quiet_plies();
    position.identity() << 7 | if count >= COUNT_IN_KEY_FROM { count.into() } else { 0 }
}

/// The search counts a forced result's plies from the root, and the table from the position itself.
#[inline]
fn shift_distance(value: Value, plies: Value) -> Value {
    if score::is_forced(value) { value - value.signum() * plies } else { value }
}
