//! The tablebase: the exact value of every position with few enough men. It has one table for each [`Class`]
//! of positions.
//!
//! Nothing here reads a file. The caller solves a [`Class`], keeps its bytes wherever it likes, and
//! hands them to [`Tablebase::add`].

mod choice;
mod class;
mod index;
mod repetition;
#[cfg(not(target_family = "wasm"))]
mod solver;
mod subsets;
mod symmetry;
mod value;

use std::borrow::Cow;
use std::sync::OnceLock;

use crate::{Move, Position, Rules};
pub use choice::Verdict;
pub use class::Class;
use index::Index;
pub use index::Layout;
#[cfg(not(target_family = "wasm"))]
pub use solver::{Counts, Fault, solve, solve_in_memory, verify, working_memory};
pub use symmetry::Symmetry;
pub use value::TableValue;

/// A byte for each slot of a class: 0 for a draw, and 2d + 1 for a loss and 2d + 2 for a win at distance d. In a
/// class without distances, d is 0.
pub trait Slots: Send + Sync {
    /// `None` if it cannot be read, or is damaged.
    fn get(&self, slot: usize) -> Option<u8>;

    /// All the slots at once, or `None` if they cannot be read.
    fn all(&self) -> Option<Cow<'_, [u8]>>;

    /// Whether damage has been found. The whole table then counts as missing.
    fn has_failed(&self) -> bool;
}

impl Slots for Vec<u8> {
    fn get(&self, slot: usize) -> Option<u8> {
        self.as_slice().get(slot).copied()
    }

    fn all(&self) -> Option<Cow<'_, [u8]>> {
        Some(self.into())
    }

    fn has_failed(&self) -> bool {
        false
    }
}

/// The tables that are loaded. More can be added while other threads probe.
pub struct Tablebase {
    /// A shelf for each rule set that can be solved, so that a table is found only where its rules hold.
    shelves: Vec<(Rules, Shelf)>,
}

/// The tables of one rule set, by [`Class::key`].
type Shelf = Box<[OnceLock<Box<Table>>]>;

struct Table {
    layout: Layout,
    /// Made at the first probe, because that takes a moment for the large classes.
    index: OnceLock<Index>,
    slots: Box<dyn Slots>,
}

impl Default for Tablebase {
    fn default() -> Tablebase {
        let shelf = |&rules| (rules, (0..Class::KEYS).map(|_| OnceLock::new()).collect());
        Tablebase { shelves: Rules::ALL.iter().filter(|rules| rules.can_be_solved()).map(shelf).collect() }
    }
}

impl Tablebase {
    /// Adds the table of `class`. If it already has one, the old one is kept.
    pub fn add(&self, class: Class, layout: Layout, slots: Box<dyn Slots>) {
        if let Some(place) = self.place(class) {
            place.get_or_init(|| Box::new(Table { layout, index: OnceLock::new(), slots }));
        }
    }

    /// Whether the table for this class is there.
    pub fn has(&self, class: Class) -> bool {
        self.table(class).is_some()
    }

    /// Whether every position is known, and the start is a draw: then Hard cannot be beaten.
    pub fn is_unbeatable(&self, rules: Rules) -> bool {
        self.probe(&rules.start()) == Some(TableValue::Draw)
            && Class::all(rules).into_iter().all(|class| self.has(class))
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

    /// A key by which to sort many positions before probing them, so that each part of a table is read once.
    pub fn order(position: &Position) -> (usize, usize) {
        let class = Class::of(position);
        (class.key(), Index::new(class, Layout::ByWaitingSide).slot(position))
    }

    /// The value of a legal move for the side that makes it.
    pub(crate) fn probe_move(&self, position: &Position, mv: Move) -> Option<TableValue> {
        Some(self.probe(&position.after(mv))?.before(mv))
    }

    /// The value with the no-mill count at zero.
    #[inline]
    fn stored(&self, position: &Position) -> Option<TableValue> {
        let class = Class::of(position);
        if class.has_too_few_men() {
            return Some(TableValue::Loss(0));
        }
        let table = self.table(class)?;
        let index = table.index.get_or_init(|| Index::new(class, table.layout));
        let value = TableValue::from_byte(table.slots.get(index.slot(position))?);
        Some(if class.has_distances() { value } else { value.without_distance() })
    }

    #[inline]
    fn place(&self, class: Class) -> Option<&OnceLock<Box<Table>>> {
        self.shelves.iter().find(|(rules, _)| *rules == class.rules).map(|(_, shelf)| &shelf[class.key()])
    }

    #[inline]
    fn table(&self, class: Class) -> Option<&Table> {
        self.place(class)?.get().map(Box::as_ref).filter(|table| !table.slots.has_failed())
    }
}
