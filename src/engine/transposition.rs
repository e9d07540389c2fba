//! The transposition table: the results for positions that have already been searched.

use super::packed::PackedMove;
use super::score::{self, Value};
use crate::Position;
use crate::cpu::Cpu;

/// This close to the no-mill limit, the search can reach the draw, so the count becomes part of the key.
const REACH: u16 = 30;

/// Whether a stored value is an upper bound on the true one, a lower bound, or exact.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    Upper,
    Lower,
    Exact,
}

/// The result of searching one position.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub best: PackedMove,
    pub value: Value,
    pub bound: Bound,
    pub depth: i32,
}

impl Entry {
    /// Whether the value can be returned for this window without a search.
    #[inline(always)]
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
    /// Slots from another generation count as empty, so clearing is just an increment.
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

    #[inline(always)]
    pub fn prefetch(&self, cpu: impl Cpu, position: &Position) {
        cpu.prefetch(&self.slots[self.index(key(position).unwrap_or(0))]);
    }

    #[inline(always)]
    pub fn probe(&self, position: &Position, ply: usize) -> Option<Entry> {
        let key = key(position)?;
        let slot = self.slots[self.index(key)];
        if slot.key != key || slot.generation != self.generation {
            return None;
        }
        let value = Value::from(slot.value);
        // A forced result found at a lower no-mill count may come after the draw at this one. Depth 0 stops
        // its value from being used, and keeps its move for ordering.
        let in_time = score::plies_to_proof(value).is_none_or(|plies| {
            is_near_draw(position) || position.quiet_plies() + plies <= position.no_mill_limit()
        });
        let depth = if in_time { slot.depth.into() } else { 0 };
        Some(Entry { best: slot.best, value: shift_distance(value, ply as Value), bound: slot.bound, depth })
    }

    #[inline(always)]
    pub fn store(&mut self, position: &Position, ply: usize, entry: Entry) {
        let Entry { best, value, bound, depth } = entry;
        let Some(key) = key(position) else { return };
        let value = shift_distance(value, -(ply as Value)) as i16;
        let index = self.index(key);
        self.slots[index] = Slot { key, best, value, bound, depth: depth as u8, generation: self.generation };
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        let hash = (key ^ key >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        ((hash * self.slots.len() as u64) >> 32) as usize
    }
}

/// `None` for a position with a barred step. The key has no room for that, and few positions have one.
#[inline(always)]
fn key(position: &Position) -> Option<u64> {
    let count = if is_near_draw(position) { position.quiet_plies().into() } else { 0 };
    (!position.has_bar()).then(|| position.identity() << 7 | count)
}

#[inline(always)]
fn is_near_draw(position: &Position) -> bool {
    position.quiet_plies() >= position.no_mill_limit().saturating_sub(REACH)
}

/// Makes a forced result `plies` more distant. The search counts that distance from the root, and the table
/// from the stored position.
#[inline(always)]
fn shift_distance(value: Value, plies: Value) -> Value {
    if score::is_forced(value) { value - value.signum() * plies } else { value }
}
