//! Solves the moving phase backwards from its mills and endings, one ply a round.
//!
//! A position that can move to a loss is won. One that can move to a win is a suspect, and is lost if
//! a look at all its moves finds only wins. Counting refuted moves instead would save that look, but
//! symmetric positions have more moves than retractions, or fewer.

use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::common::{Fault, Progress, probe_solved, tasks};
use super::slot_set::SlotSet;
use crate::tables::index::Index;
use crate::tables::{Class, TableValue, Tablebase};
use crate::{NO_MILL_LIMIT, Position};

/// Undecided. What is still so after the last round is a draw.
const UNDECIDED: u8 = TableValue::Draw.to_byte();
/// Undecided, but never lost: it has a removal that draws.
const AT_LEAST_DRAW: u8 = u8::MAX;

/// A table in the making.
struct PartialTable {
    class: Class,
    index: Index,
    cells: Vec<AtomicU8>,
    /// The slots decided at an even and at an odd distance, until their round has been.
    decided: [SlotSet; 2],
    maybe_lost: SlotSet,
}

pub(super) fn solve(
    tablebase: &Tablebase,
    class: Class,
    progress: Progress,
) -> Result<Vec<(Class, Vec<u8>)>, Fault> {
    let mut tables = vec![PartialTable::new(class)];
    tables.extend((class.turned() != class).then(|| PartialTable::new(class.turned())));
    tables.iter().try_for_each(|table| table.initialise(tablebase, progress))?;

    let with_turned = || tables.iter().zip(tables.iter().rev());
    // Stopping at the limit is all it takes to respect the no-mill rule.
    for plies in 0..NO_MILL_LIMIT as u8 {
        with_turned().for_each(|(table, turned)| table.retract(turned, plies));
        with_turned().for_each(|(table, turned)| table.confirm_losses(turned, plies));
        if tables.iter().flat_map(|table| &table.decided).all(SlotSet::is_empty) {
            break;
        }
    }
    progress(tables.len() * class.slots() / 2);
    Ok(tables.into_iter().map(PartialTable::finish).collect())
}

impl PartialTable {
    fn new(class: Class) -> PartialTable {
        let empty_set = || SlotSet::new(class.slots());
        let cells = (0..class.slots()).map(|_| AtomicU8::new(UNDECIDED)).collect();
        PartialTable {
            class,
            index: Index::new(class),
            cells,
            decided: [empty_set(), empty_set()],
            maybe_lost: empty_set(),
        }
    }

    /// Enters what the endings and the finished tables say. That is about half of the work.
    fn initialise(&self, tablebase: &Tablebase, progress: Progress) -> Result<(), Fault> {
        tasks(self.class).try_for_each(|slots| {
            progress(slots.len() / 2);
            for slot in slots {
                let Some(position) = self.index.position(slot) else { continue };
                match initial_value(tablebase, &position)? {
                    None => {}
                    Some(TableValue::Draw) => self.cells[slot].store(AT_LEAST_DRAW, Relaxed),
                    Some(value) => self.decide(slot, value),
                }
            }
            Ok(())
        })
    }

    /// Passes the results at distance `plies` back to the positions of `earlier`.
    fn retract(&self, earlier: &PartialTable, plies: u8) {
        self.decided[usize::from(plies % 2)].drain(|slot| {
            let lost = self.cell(slot) == TableValue::Loss(plies).to_byte();
            self.position(slot).for_each_retraction(|position| {
                let slot = earlier.index.slot(&position);
                match earlier.cell(slot) {
                    UNDECIDED | AT_LEAST_DRAW if lost => earlier.decide(slot, TableValue::Win(plies + 1)),
                    UNDECIDED => earlier.maybe_lost.insert(slot),
                    _ => {}
                }
            });
        });
    }

    /// An open position's removals all lose, so only its other moves need a look.
    fn confirm_losses(&self, later: &PartialTable, plies: u8) {
        self.maybe_lost.drain(|slot| {
            let position = self.position(slot);
            let mut lost = self.cell(slot) == UNDECIDED;
            position.for_each_move(|mv| {
                if lost && mv.take.is_none() {
                    let reply = TableValue::from_byte(later.cell(later.index.slot(&position.after(mv))));
                    lost = matches!(reply, TableValue::Win(distance) if distance <= plies);
                }
            });
            if lost {
                self.decide(slot, TableValue::Loss(plies + 1));
            }
        });
    }

    #[inline]
    fn decide(&self, slot: usize, value: TableValue) {
        self.cells[slot].store(value.to_byte(), Relaxed);
        self.decided[usize::from(value.plies().unwrap_or(0) % 2)].insert(slot);
    }

    #[inline]
    fn cell(&self, slot: usize) -> u8 {
        self.cells[slot].load(Relaxed)
    }

    #[inline]
    fn position(&self, slot: usize) -> Position {
        self.index.position(slot).expect("only slots that hold a position are marked")
    }

    fn finish(self) -> (Class, Vec<u8>) {
        let bytes = self.cells.into_iter().map(AtomicU8::into_inner);
        (self.class, bytes.map(|byte| if byte == AT_LEAST_DRAW { UNDECIDED } else { byte }).collect())
    }
}

/// What an ending or the removals make of `position`: its value, at least a draw, or nothing yet.
#[inline]
fn initial_value(tablebase: &Tablebase, position: &Position) -> Result<Option<TableValue>, Fault> {
    if let Some(outcome) = position.outcome() {
        return Ok(Some(TableValue::of_ending(outcome)));
    }
    let (mut best, mut has_quiet_move) = (Ok(TableValue::Loss(1)), false);
    position.for_each_move(|mv| match best {
        _ if mv.take.is_none() => has_quiet_move = true,
        Ok(TableValue::Win(_)) | Err(_) => {}
        Ok(_) => match probe_solved(tablebase, &position.after(mv)) {
            Ok(TableValue::Win(_)) => {}
            reply => best = reply.map(|reply| reply.before(mv)),
        },
    });
    best.map(|best| (best != TableValue::Loss(1) || !has_quiet_move).then_some(best))
}
