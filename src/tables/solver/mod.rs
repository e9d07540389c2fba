//! Building tables, and checking them.

mod common;
mod retrograde;
mod slot_set;
mod verify;

use rayon::prelude::*;

use super::index::Index;
use super::{Class, TableValue, Tablebase};
use crate::{Position, Rules};
pub use common::Fault;
use common::{Progress, probe_solved};
pub use verify::{Counts, verify};

/// Computes the table of `class`, and of [`Class::turned`] if that differs, on the current rayon pool. The
/// classes before them in [`Class::up_to`] must be in `tablebase`.
pub fn solve(
    tablebase: &Tablebase,
    class: Class,
    progress: Progress,
) -> Result<Vec<(Class, Vec<u8>)>, Fault> {
    if class.is_placing() {
        Ok(vec![(class, solve_placing(tablebase, class, progress)?)])
    } else {
        retrograde::solve(tablebase, class, progress)
    }
}

/// The bytes that [`solve`] allocates for `class`: for each slot, a byte for its value and three bits for
/// bookkeeping.
pub fn working_memory(class: Class) -> u64 {
    let tables = if class.turned() == class { 1 } else { 2 };
    tables * class.slots() as u64 * 11 / 8
}

/// Solves every class of [`Class::up_to`] that `tablebase` lacks, and adds it.
pub fn solve_in_memory(tablebase: &Tablebase, rules: Rules, men: u8) {
    for class in Class::up_to(rules, men).into_iter().filter(|&class| !tablebase.has(class)) {
        for (class, bytes) in solve(tablebase, class, &|_| {}).expect("the classes come in order") {
            tablebase.add(class, Box::new(bytes)).expect("the solver fills every slot");
        }
    }
}

/// Solves a class with men in hand. Every placement leads to a class that is already solved, so one pass is
/// enough.
fn solve_placing(tablebase: &Tablebase, class: Class, progress: Progress) -> Result<Vec<u8>, Fault> {
    let index = Index::new(class);
    let best = |position: Position| {
        let mut best = Ok(position.outcome().map_or(TableValue::Loss(0), TableValue::of_ending));
        position.for_each_move(|mv| {
            best = best.and_then(|best| {
                let value = probe_solved(tablebase, &position.after(mv))?.before(mv);
                Ok(std::cmp::max_by_key(best, value, |value| value.preference()))
            });
        });
        best.map(TableValue::to_byte)
    };
    let bytes = (0..class.slots()).into_par_iter().map(|slot| index.position(slot).map_or(Ok(0), best));
    bytes.collect::<Result<_, _>>().inspect(|_| progress(class.slots()))
}
