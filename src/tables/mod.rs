//! The tablebase: the exact value of every position with few enough men. It has one table for each [`Class`]
//! of positions.
//!
//! Nothing here reads a file. The caller solves a [`Class`], keeps its bytes wherever it likes, and
//! hands them to [`Tablebase::add`].
#![allow(missing_docs)]

mod blocks;
mod choice;
mod class;
mod index;
mod repetition;
#[cfg(not(target_family = "wasm"))]
mod solver;
mod subsets;
mod symmetry;
mod value;

use std::sync::OnceLock;

use crate::{Move, Position, Rules};
pub use blocks::{BLOCK_SLOTS, Blocks};
pub use choice::Verdict;
pub use class::Class;
use index::Index;
#[cfg(not(target_family = "wasm"))]
pub use solver::{Counts, Fault, solve, solve_in_memory, verify, working_memory};
pub use symmetry::Symmetry;
pub use value::TableValue;

/// A byte for each slot of a class, in memory or mapped from a file.
pub type Bytes = Box<dyn AsRef<[u8]> + Send + Sync>;

/// The tables that are loaded. More can be added while other threads probe.
pub struct Tablebase {
    /// A shelf for each rule set that can be solved, so that no table is ever found under other rules.
    shelves: Vec<(Rules, Shelf)>,
}

/// The tables of one rule set, by [`Class::key`].
type Shelf = Box<[OnceLock<Box<Table>>]>;

struct Table {
    index: Index,
    values: Values,
}

enum Values {
    Whole(Bytes),
    Blocks(Blocks),
}

#[derive(Debug, thiserror::Error)]
#[error("it holds {found} positions instead of {expected}")]
pub struct WrongSize {
    found: usize,
    expected: usize,
}

impl Default for Tablebase {
    fn default() -> Tablebase {
        let shelf = |&rules| (rules, (0..Class::KEYS).map(|_| OnceLock::new()).collect());
        Tablebase { shelves: Rules::ALL.iter().filter(|rules| rules.can_be_solved()).map(shelf).collect() }
    }
}

impl Tablebase {
    /// Adds the table of `class`. If it already has one, the old one is kept.
    pub fn add(&self, class: Class, bytes: Bytes) -> Result<(), WrongSize> {
        self.insert(class, (*bytes).as_ref().len(), Values::Whole(bytes))
    }

    /// Like [`Tablebase::add`], for a table that is read as it is needed.
    pub fn add_blocks(&self, class: Class, blocks: Blocks) -> Result<(), WrongSize> {
        self.insert(class, blocks.slots(), Values::Blocks(blocks))
    }

    fn insert(&self, class: Class, found: usize, values: Values) -> Result<(), WrongSize> {
        let expected = class.slots();
        if found != expected {
            return Err(WrongSize { found, expected });
        }
        self.place(class)
            .map(|place| place.get_or_init(|| Box::new(Table { index: Index::new(class), values })));
        Ok(())
    }

    pub fn has(&self, class: Class) -> bool {
        self.table(class).is_some()
    }

    /// Whether every position is known, and the start is a draw: then Hard cannot be beaten.
    pub fn is_unbeatable(&self, rules: Rules) -> bool {
        self.probe(&rules.start()) == Some(TableValue::Draw)
            && Class::up_to(rules, 2 * rules.men()).into_iter().all(|class| self.has(class))
    }

    /// The value for the side to move, given the no-mill count. `None` without the position's table.
    /// A game's earlier repetitions are not considered; [`Tablebase::verdicts`] does that.
    pub fn probe(&self, position: &Position) -> Option<TableValue> {
        if let Some(outcome) = position.outcome() {
            return Some(TableValue::of_ending(outcome));
        }
        match position.no_mill_limit().saturating_sub(position.quiet_plies()) {
            0 => Some(TableValue::Draw),
            _ if position.in_hand(position.turn()) > 0 => self.stored(position),
            left => Some(self.stored(position)?.within(left)),
        }
    }

    /// The value of a legal move for the side that makes it.
    fn probe_move(&self, position: &Position, mv: Move) -> Option<TableValue> {
        Some(self.probe(&position.after(mv))?.before(mv))
    }

    /// The value with the no-mill count at zero.
    #[inline]
    fn stored(&self, position: &Position) -> Option<TableValue> {
        let class = Class::of(position);
        if class.has_too_few_men() {
            return Some(TableValue::Loss(0));
        }
        self.table(class).and_then(|table| table.value(table.index.slot(position)))
    }

    #[inline]
    fn place(&self, class: Class) -> Option<&OnceLock<Box<Table>>> {
        self.shelves.iter().find(|(rules, _)| *rules == class.rules).map(|(_, shelf)| &shelf[class.key()])
    }

    #[inline]
    fn table(&self, class: Class) -> Option<&Table> {
        self.place(class)?
            .get()
            .map(Box::as_ref)
            .filter(|table| !matches!(&table.values, Values::Blocks(blocks) if blocks.has_failed()))
    }
}

impl Table {
    #[inline]
    fn value(&self, slot: usize) -> Option<TableValue> {
        Some(TableValue::from_byte(match &self.values {
            Values::Whole(bytes) => (**bytes).as_ref()[slot],
            Values::Blocks(blocks) => blocks.get(slot)?,
        }))
    }
}
