//! Verifies a table by a forward pass, which shares none of the solver's logic.
//!
//! It checks that each value follows from the values one move later. That proves them all, because distances
//! fall towards an ending, so wrong values cannot support each other in a cycle.

use rayon::prelude::*;

use super::common::{Fault, Progress, probe_solved, tasks};
use crate::tables::{Class, TableValue, Tablebase};
use crate::{NO_MILL_LIMIT, Position};

/// The number of a table's positions with each result. Symmetric positions count once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    /// The greatest distance of a win or a loss.
    pub longest: u8,
}

/// Compares every value of `class` with its moves, using the current rayon pool.
pub fn verify(tablebase: &Tablebase, class: Class, progress: Progress) -> Result<Counts, Fault> {
    let table = tablebase.table(class).ok_or(Fault::Missing(class))?;
    let counted = tasks(class).map(|slots| {
        progress(slots.len());
        let mut counts = Counts::default();
        for slot in slots {
            let Some(position) = table.index.position(slot) else { continue };
            let stored = table.value(slot).ok_or(Fault::Missing(class))?;
            if stored != by_its_moves(tablebase, &position)? {
                return Err(Fault::Wrong { position, stored });
            }
            counts = counts.and(Counts::one(stored));
        }
        Ok(counts)
    });
    counted.try_reduce(Counts::default, |some, more| Ok(some.and(more)))
}

#[inline]
fn by_its_moves(tablebase: &Tablebase, position: &Position) -> Result<TableValue, Fault> {
    let (mut quickest_win, mut slowest_loss) = (u8::MAX, 0);
    let mut drawn = position.outcome().is_some_and(|outcome| outcome.winner.is_none());
    let mut fault = None;
    position.for_each_move(|mv| {
        // Nothing is quicker than one ply.
        if quickest_win == 1 {
            return;
        }
        let distance = |plies: u8| if mv.take.is_some() { 1 } else { plies + 1 };
        let too_late = |plies| mv.from.is_some() && u16::from(distance(plies)) > NO_MILL_LIMIT;
        match probe_solved(tablebase, &position.after(mv)) {
            Ok(TableValue::Loss(plies)) if !too_late(plies) => {
                quickest_win = quickest_win.min(distance(plies))
            }
            Ok(TableValue::Win(plies)) if !too_late(plies) => {
                slowest_loss = slowest_loss.max(distance(plies))
            }
            Ok(_) => drawn = true,
            Err(missing) => fault = Some(missing),
        }
    });
    match fault {
        Some(fault) => Err(fault),
        None if quickest_win < u8::MAX => Ok(TableValue::Win(quickest_win)),
        None if drawn => Ok(TableValue::Draw),
        None => Ok(TableValue::Loss(slowest_loss)),
    }
}

impl Counts {
    fn one(value: TableValue) -> Counts {
        Counts {
            wins: matches!(value, TableValue::Win(_)).into(),
            draws: (value == TableValue::Draw).into(),
            losses: matches!(value, TableValue::Loss(_)).into(),
            longest: value.plies().unwrap_or(0),
        }
    }

    /// The sum of both counts.
    #[must_use]
    pub fn and(self, more: Counts) -> Counts {
        Counts {
            wins: self.wins + more.wins,
            draws: self.draws + more.draws,
            losses: self.losses + more.losses,
            longest: self.longest.max(more.longest),
        }
    }

    pub fn positions(self) -> u64 {
        self.wins + self.draws + self.losses
    }
}
