//! Building tables, and checking them.

mod exchange;
mod fault;
mod grid;
mod partial;
mod retrograde;
mod verify;

use super::{Class, Layout, Tablebase};
use crate::Rules;
use crate::cpu::{Instructions, with_cpu};
pub use fault::Fault;
pub use verify::{Counts, verify};

/// Computes the table of `class`, and of [`Class::turned`] if that differs, on the current rayon pool. The
/// classes before them in [`Class::all`] must be in `tablebase`.
pub fn solve(
    tablebase: &Tablebase,
    class: Class,
    instructions: Instructions,
) -> Result<Vec<(Class, Vec<u8>)>, Fault> {
    with_cpu!(instructions, |cpu| retrograde::solve(cpu, tablebase, class))
}

/// The most bytes that [`solve`] or [`verify`] holds at once for `class`.
pub fn working_memory(class: Class) -> u64 {
    let tables = [Some(class), Some(class.after_step()), class.after_removal()];
    let slots: usize = tables.into_iter().flatten().map(Class::slots).sum();
    (slots + exchange::memory(class.after_step().slots())) as u64
}

/// Solves every class of [`Class::up_to`] that `tablebase` lacks, and adds it.
pub fn solve_in_memory(tablebase: &Tablebase, rules: Rules, men: u8) {
    for class in Class::up_to(rules, men).into_iter().filter(|&class| !tablebase.has(class)) {
        for (class, bytes) in
            solve(tablebase, class, Instructions::best()).expect("the classes come in order")
        {
            tablebase.add(class, Layout::ByWaitingSide, Box::new(bytes));
        }
    }
}
