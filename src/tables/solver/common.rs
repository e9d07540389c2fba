//! What solving and verifying both need.

use std::ops::Range;

use rayon::prelude::*;

use crate::Position;
use crate::tables::{Class, TableValue, Tablebase};

const SLOTS_PER_TASK: usize = 1 << 15;

/// A callback that gets the number of slots done since its last call.
pub(super) type Progress<'a> = &'a (dyn Fn(usize) + Sync);

/// Why a table could not be solved, or failed verification.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the table {0} is missing")]
    Missing(Class),
    #[error("{position} is stored as {stored:?}, which its moves do not bear out")]
    Wrong { position: Position, stored: TableValue },
}

/// The value of a position in a class that should have been solved already.
#[inline]
pub(super) fn probe_solved(tablebase: &Tablebase, position: &Position) -> Result<TableValue, Fault> {
    tablebase.stored(position).ok_or_else(|| Fault::Missing(Class::of(position)))
}

/// The slots of `class`, cut into ranges for rayon's threads.
pub(super) fn tasks(class: Class) -> impl ParallelIterator<Item = Range<usize>> {
    let slots = class.slots();
    (0..slots).into_par_iter().step_by(SLOTS_PER_TASK).map(move |at| at..slots.min(at + SLOTS_PER_TASK))
}
