//! Solves the moving phase backwards from its mills and endings, one ply a round.
//!
//! A position that can move to a loss is won. One that can move to a win is a suspect, and is lost if
//! a look at all its moves finds only wins. Counting refuted moves instead would save that look, but
//! symmetric positions have more moves than retractions, or fewer.

use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::marks::Marks;
use super::{Fault, Progress, finished, tasks};
use crate::tables::index::Index;
use crate::tables::{Class, Tablebase, Value};
use crate::{NO_MILL_LIMIT, Position};

/// Undecided. What is still so after the last round is a draw.
const OPEN: u8 = Value::Draw.to_byte();
/// Undecided, but never lost: it has a removal that draws.
const HELD: u8 = u8::MAX;

/// A table in the making.
struct Sheet {
    class: Class,
    index: Index,
    cells: Vec<AtomicU8>,
    /// The slots decided at an even and at an odd distance, until their round has been.
    decided: [Marks; 2],
    suspects: Marks,
}

pub(super) fn solve(
    tables: &Tablebase,
    class: Class,
    progress: Progress,
) -> Result<Vec<(Class, Vec<u8>)>, Fault> {
    let mut sheets = vec![Sheet::new(class)];
    sheets.extend((class.turned() != class).then(|| Sheet::new(class.turned())));
    sheets.iter().try_for_each(|sheet| sheet.seed(tables, progress))?;

    let with_turned = || sheets.iter().zip(sheets.iter().rev());
    // Stopping at the limit is all it takes to respect the no-mill rule.
    for plies in 0..NO_MILL_LIMIT as u8 {
        with_turned().for_each(|(sheet, turned)| sheet.retract(turned, plies));
        with_turned().for_each(|(sheet, turned)| sheet.try_suspects(turned, plies));
        if sheets.iter().flat_map(|sheet| &sheet.decided).all(Marks::is_empty) {
            break;
        }
    }
    progress(sheets.len() * class.slots() / 2);
    Ok(sheets.into_iter().map(Sheet::finish).collect())
}

impl Sheet {
    fn new(class: Class) -> Sheet {
        let marks = || Marks::new(class.slots());
        let cells = (0..class.slots()).map(|_| AtomicU8::new(OPEN)).collect();
        Sheet { class, index: Index::new(class), cells, decided: [marks(), marks()], suspects: marks() }
    }

    /// Enters what the endings and the finished tables say. That is about half of the work.
    fn seed(&self, tables: &Tablebase, progress: Progress) -> Result<(), Fault> {
        tasks(self.class).try_for_each(|slots| {
            progress(slots.len() / 2);
            for slot in slots {
                let Some(position) = self.index.position(slot) else { continue };
                match first_look(tables, &position)? {
                    None => {}
                    Some(Value::Draw) => self.cells[slot].store(HELD, Relaxed),
                    Some(value) => self.decide(slot, value),
                }
            }
            Ok(())
        })
    }

    /// Passes the results at distance `plies` back to the positions of `earlier`.
    fn retract(&self, earlier: &Sheet, plies: u8) {
        self.decided[usize::from(plies % 2)].drain(|slot| {
            let lost = self.cell(slot) == Value::Loss(plies).to_byte();
            self.position(slot).for_each_retraction(|position| {
                let slot = earlier.index.slot(&position);
                match earlier.cell(slot) {
                    OPEN | HELD if lost => earlier.decide(slot, Value::Win(plies + 1)),
                    OPEN => earlier.suspects.insert(slot),
                    _ => {}
                }
            });
        });
    }

    /// An open position's removals all lose, so only its other moves need a look.
    fn try_suspects(&self, later: &Sheet, plies: u8) {
        self.suspects.drain(|slot| {
            let position = self.position(slot);
            let mut lost = self.cell(slot) == OPEN;
            position.for_each_move(|mv| {
                if lost && mv.take.is_none() {
                    let reply = Value::from_byte(later.cell(later.index.slot(&position.after(mv))));
                    lost = matches!(reply, Value::Win(distance) if distance <= plies);
                }
            });
            if lost {
                self.decide(slot, Value::Loss(plies + 1));
            }
        });
    }

    #[inline]
    fn decide(&self, slot: usize, value: Value) {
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
        (self.class, bytes.map(|byte| if byte == HELD { OPEN } else { byte }).collect())
    }
}

/// What an ending or the removals make of `position`: its value, at least a draw, or nothing yet.
#[inline]
fn first_look(tables: &Tablebase, position: &Position) -> Result<Option<Value>, Fault> {
    if let Some(outcome) = position.outcome() {
        return Ok(Some(Value::of_ending(outcome)));
    }
    let (mut best, mut can_wait) = (Ok(Value::Loss(1)), false);
    position.for_each_move(|mv| match best {
        _ if mv.take.is_none() => can_wait = true,
        Ok(Value::Win(_)) | Err(_) => {}
        Ok(_) => match finished(tables, &position.after(mv)) {
            Ok(Value::Win(_)) => {}
            reply => best = reply.map(|reply| reply.before(mv)),
        },
    });
    best.map(|best| (best != Value::Loss(1) || !can_wait).then_some(best))
}
