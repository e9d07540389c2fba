//! Maps a position to its slot in a table.
//!
//! A table is a grid. The row is the arrangement of one side, with symmetric arrangements sharing a row. The
//! column is the arrangement of the other side on the remaining points.

use std::sync::OnceLock;

use super::Class;
use super::subsets::{self, RANKS, Ranks};
use super::symmetry::{Images, Symmetry};
use crate::cpu::{Cpu, Portable};
use crate::{Board, Position};

/// Whose men choose the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// The side that is not to move, so that every move without a removal stays in its row. The solver writes this.
    ByWaitingSide,
    /// The side with more men, or else the mover. The first release wrote this.
    ByLargerSide,
}

#[derive(Clone, Copy)]
pub(super) struct Index {
    pub rows: &'static Rows,
    /// The number of columns.
    pub width: usize,
    pub ranks: &'static Ranks,
    is_by_mover: bool,
}

/// The rows for one board and one number of men.
pub(super) struct Rows {
    pub images: [Images; 16],
    /// For each row, the arrangement that represents it: the one with the smallest bitboard.
    pub representatives: Vec<u32>,
    /// The row of every arrangement, indexed by its [`Ranks::rank`].
    row_of: Vec<RowOf>,
}

#[derive(Clone, Copy)]
pub(super) struct RowOf {
    pub row: u32,
    /// A bit for each symmetry that maps the arrangement to the row's representative. A symmetric arrangement
    /// has several.
    pub symmetries: u16,
}

impl Class {
    /// The size of its table. A few percent of the slots repeat a position, in a row that is symmetric.
    pub fn slots(self) -> usize {
        Index::new(self, Layout::ByWaitingSide).slots()
    }
}

impl Index {
    pub fn new(class: Class, layout: Layout) -> Index {
        let (board, [mover, waiting]) = (class.rules.board(), class.men);
        let is_by_mover = layout == Layout::ByLargerSide && mover >= waiting;
        let (row, column) = if is_by_mover { (mover, waiting) } else { (waiting, mover) };
        let width = subsets::count(board.points().len() - row, column);
        Index { rows: Rows::of(board, row), width, ranks: &RANKS, is_by_mover }
    }

    pub fn slots(&self) -> usize {
        self.rows.representatives.len() * self.width
    }

    /// The slot of `position`, which all positions symmetric to it share.
    #[inline]
    pub fn slot(&self, position: &Position) -> usize {
        let side = if self.is_by_mover { position.turn() } else { !position.turn() };
        let RowOf { row, symmetries } = self.row_of(position.men(side).0);
        let least = self.rows.images_of(position.men(!side).0, symmetries).fold(u32::MAX, u32::min);
        row as usize * self.width + self.column(Portable, self.rows.representatives[row as usize], least)
    }

    #[inline(always)]
    pub fn row_of(&self, men: u32) -> RowOf {
        self.rows.row_of[self.ranks.rank(men)]
    }

    /// The column of `men` in the row that `representative` stands for.
    #[inline(always)]
    pub fn column(&self, cpu: impl Cpu, representative: u32, men: u32) -> usize {
        self.ranks.rank(cpu.extract(men, !representative))
    }
}

impl Rows {
    /// What `men` become under each of these symmetries.
    #[inline(always)]
    pub fn images_of(&self, men: u32, mut symmetries: u16) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let images = self.images.get(symmetries.trailing_zeros() as usize)?;
            symmetries &= symmetries - 1;
            Some(images.of(men))
        })
    }

    fn of(board: Board, men: u8) -> &'static Rows {
        static BY_SQUARES: [[OnceLock<Box<Rows>>; 13]; 3] = [const { [const { OnceLock::new() }; 13] }; 3];
        BY_SQUARES[usize::from(board.size() / 2) - 1][usize::from(men)]
            .get_or_init(|| Box::new(Rows::new(board, men)))
    }

    fn new(board: Board, men: u8) -> Rows {
        let images = Symmetry::all().map(|symmetry| Images::new(symmetry, board));
        let (mut representatives, mut row_of) = (Vec::new(), Vec::<RowOf>::new());
        for set in subsets::all(board.points().len(), men) {
            let seen = images.each_ref().map(|images| images.of(set));
            let representative = seen.into_iter().fold(set, u32::min);
            let row = if representative == set {
                representatives.push(set);
                representatives.len() as u32 - 1
            } else {
                row_of[RANKS.rank(representative)].row
            };
            let symmetries =
                seen.iter().rfold(0, |bits, &image| bits << 1 | u16::from(image == representative));
            row_of.push(RowOf { row, symmetries });
        }
        Rows { images, representatives, row_of }
    }
}
