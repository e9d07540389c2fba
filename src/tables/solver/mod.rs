//! Building tables, and checking them.

mod marks;
mod retrograde;
mod verify;

use std::ops::Range;

use rayon::prelude::*;

use super::index::Index;
use super::{Class, Tablebase, Value};
use crate::{Position, Rules};
pub use verify::{Counts, verify};

const SLOTS_PER_TASK: usize = 1 << 15;

/// Told of the slots done since its last call.
type Progress<'a> = &'a (dyn Fn(usize) + Sync);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the table {0} is missing")]
    Missing(Class),
    #[error("{position} is stored as {stored:?}, which its moves do not bear out")]
    Wrong { position: Position, stored: Value },
}

/// The bytes of `class`, and of [`Class::turned`] if that is another, using the current rayon pool.
/// The classes before them in [`Class::up_to`] must be in `tables`.
pub fn solve(tables: &Tablebase, class: Class, progress: Progress) -> Result<Vec<(Class, Vec<u8>)>, Fault> {
    if class.is_placing() {
        Ok(vec![(class, solve_placing(tables, class, progress)?)])
    } else {
        retrograde::solve(tables, class, progress)
    }
}

/// The bytes that [`solve`] allocates for `class`: one and three bits for each slot.
pub fn working_memory(class: Class) -> u64 {
    let sheets = if class.turned() == class { 1 } else { 2 };
    sheets * class.slots() as u64 * 11 / 8
}

/// Adds all of [`Class::up_to`] to `tables`.
pub fn solve_in_memory(tables: &Tablebase, rules: Rules, men: u8) {
    for class in Class::up_to(rules, men).into_iter().filter(|&class| !tables.has(class)) {
        for (class, bytes) in solve(tables, class, &|_| {}).expect("the classes come in order") {
            tables.add(class, Box::new(bytes)).expect("the solver fills every slot");
        }
    }
}

/// A placement cannot be undone, so every move leads to a finished table.
fn solve_placing(tables: &Tablebase, class: Class, progress: Progress) -> Result<Vec<u8>, Fault> {
    let index = Index::new(class);
    let best = |position: Position| {
        let mut best = Ok(position.outcome().map_or(Value::Loss(0), Value::of_ending));
        position.for_each_move(|mv| {
            best = best.and_then(|best| {
                let value = finished(tables, &position.after(mv))?.before(mv);
                Ok(std::cmp::max_by_key(best, value, |value| value.merit()))
            });
        });
        best.map(Value::to_byte)
    };
    let bytes = (0..class.slots()).into_par_iter().map(|slot| index.position(slot).map_or(Ok(0), best));
    bytes.collect::<Result<_, _>>().inspect(|_| progress(class.slots()))
}

#[inline]
fn finished(tables: &Tablebase, position: &Position) -> Result<Value, Fault> {
    tables.stored(position).ok_or_else(|| Fault::Missing(Class::of(position)))
}

/// The slots of `class`, shared out for the pool.
fn tasks(class: Class) -> impl ParallelIterator<Item = Range<usize>> {
    let slots = class.slots();
    (0..slots).into_par_iter().step_by(SLOTS_PER_TASK).map(move |at| at..slots.min(at + SLOTS_PER_TASK))
}
