//! Walking through the positions of a class, and having its whole table in memory.

use std::borrow::Cow;

use rayon::prelude::*;

use super::Fault;
use crate::cpu::{Cpu, Portable};
use crate::tables::index::Index;
use crate::tables::{Class, Layout, Tablebase, subsets};
use crate::{Points, Position};

/// The rows and columns of a class, in [`Layout::ByWaitingSide`].
pub(super) struct Grid {
    pub class: Class,
    pub index: Index,
    /// For each column, the mover's men as a bitboard of only the points that the waiting side leaves free.
    pub columns: Vec<u32>,
    /// The class's position with no men on the board yet.
    blank: Position,
}

impl Grid {
    pub fn new(class: Class) -> Grid {
        let [mover, waiting] = class.men;
        let columns = subsets::all(class.rules.board().points().len() - waiting, mover).collect();
        let blank = Position::arranged(class.rules, [Points::NONE; 2], class.hand);
        Grid { class, index: Index::new(class, Layout::ByWaitingSide), columns, blank }
    }

    /// The waiting side's men in each row.
    #[inline(always)]
    pub fn rows(&self) -> &'static [u32] {
        &self.index.rows.representatives
    }

    /// The mover's men in each column of the row of `waiting`.
    #[inline(always)]
    pub fn movers(&self, cpu: impl Cpu, waiting: u32) -> impl Iterator<Item = u32> {
        self.columns.iter().map(move |&packed| cpu.deposit(packed, !waiting))
    }

    #[inline(always)]
    pub fn position(&self, movers: u32, waiting: u32) -> Position {
        self.blank.with_men([Points(movers), Points(waiting)])
    }
}

impl Tablebase {
    /// Every slot of a table, in [`Layout::ByWaitingSide`].
    pub fn unpacked(&self, class: Class) -> Result<Cow<'_, [u8]>, Fault> {
        let table = self.table(class).ok_or(Fault::Missing(class))?;
        let index = Index::new(class, table.layout);
        let slots =
            table.slots.all().filter(|slots| slots.len() == index.slots()).ok_or(Fault::Missing(class))?;
        if table.layout == Layout::ByWaitingSide {
            return Ok(slots);
        }
        let (grid, slots) = (&Grid::new(class), &slots);
        let row = |&waiting| {
            grid.movers(Portable, waiting).map(move |men| slots[index.slot(&grid.position(men, waiting))])
        };
        Ok(grid.rows().par_iter().flat_map_iter(row).collect::<Vec<_>>().into())
    }
}
