//! Retrograde analysis for the classes with empty hands. It starts from the mills and endings, and works
//! backwards by one ply in each round.
//!
//! A position is won if some move leaves the opponent lost. If a move leaves the opponent winning, the
//! position may be lost, and all its moves are then checked. Counting down each position's unrefuted moves
//! would save that check, but does not work here: with symmetric positions sharing a slot, moves and
//! retractions do not pair up one to one.

use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::common::{Fault, Progress, probe_solved, tasks};
use super::slot_set::SlotSet;
use crate::tables::index::Index;
use crate::tables::{Class, TableValue, Tablebase};
use crate::{NO_MILL_LIMIT, Position};

/// A slot without a result yet. Those left after the last round are draws.
const UNDECIDED: u8 = TableValue::Draw.to_byte();
/// A slot without a result yet that cannot be lost, because one of its removals draws.
const AT_LEAST_DRAW: u8 = u8::MAX;

/// A table that is being solved.
struct PartialTable {
    class: Class,
    index: Index,
    cells: Vec<AtomicU8>,
    /// The slots that have a result but have not been retracted yet: one set for even distances and one for
    /// odd.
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
    // A result that needs more rounds would come after the no-mill draw, so stopping here applies that rule.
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

    /// Fills in the values that follow from endings and from removals into solved classes. This is about half
    /// of the work.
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

    /// Takes back one move from each position decided at distance `plies`, and updates the positions that
    /// this reaches in `earlier`.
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

    /// Marks as lost each candidate whose moves all lose. An undecided position's removals are known to lose,
    /// so only its other moves are checked.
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

/// The value of `position` from its ending or its removals alone. `Draw` means at least a draw, and `None`
/// that it depends on the other moves.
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
