//! Maps a position to its slot in a table, and back.
//!
//! A table is a grid. The row is the arrangement of the side with more men, with symmetric arrangements
//! sharing a row. The column is the arrangement of the other side on the remaining points. Classes a-b and
//! b-a thus have the same rows, and a position's moves lead to only a few of them, which keeps the solver in
//! the CPU's cache.

use std::sync::OnceLock;

use super::Class;
use super::subsets::{self, RANKS, Ranks};
use super::symmetry::{Images, Symmetry};
use crate::{Board, Points, Position};

pub(super) struct Index {
    class: Class,
    rows: &'static Rows,
    /// For each column, the smaller side's men as a bitboard of only the points that the larger side leaves
    /// free.
    columns: Vec<u32>,
    ranks: &'static Ranks,
}

/// The rows for one board and one number of men.
struct Rows {
    images: [Images; 16],
    /// For each row, the arrangement that represents it: the one with the smallest bitboard.
    representatives: Vec<u32>,
    /// The row of every arrangement, indexed by its [`Ranks::rank`].
    row_of: Vec<RowOf>,
}

#[derive(Clone, Copy)]
struct RowOf {
    row: u32,
    /// A bit for each symmetry that maps the arrangement to the row's representative. A symmetric arrangement
    /// has several.
    symmetries: u16,
}

impl Class {
    /// The size of its table, in bytes. A few percent of the slots stand for no position.
    pub fn slots(self) -> usize {
        let (board, [more, fewer]) = (self.rules.board(), larger_first(self, self.men));
        Rows::of(board, more).representatives.len() * subsets::count(board.points().len() - more, fewer)
    }
}

impl Index {
    pub fn new(class: Class) -> Index {
        let (board, [more, fewer]) = (class.rules.board(), larger_first(class, class.men));
        let columns = subsets::all(board.points().len() - more, fewer).collect();
        Index { class, rows: Rows::of(board, more), columns, ranks: &RANKS }
    }

    /// The slot of `position`, which all positions symmetric to it share.
    #[inline]
    pub fn slot(&self, position: &Position) -> usize {
        let men = [position.men(position.turn()).0, position.men(!position.turn()).0];
        let [more, fewer] = larger_first(self.class, men);
        let RowOf { row, mut symmetries } = self.rows.row_of[self.ranks.rank(more)];
        let mut least = u32::MAX;
        while symmetries != 0 {
            least = least.min(self.rows.images[symmetries.trailing_zeros() as usize % 16].of(fewer));
            symmetries &= symmetries - 1;
        }
        let column = self.ranks.rank(self.ranks.pack(least, !self.rows.representatives[row as usize]));
        row as usize * self.columns.len() + column
    }

    /// The position in `slot`. `None` if the slot is unused, because a symmetric position has an earlier one.
    #[inline]
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "only the solver walks a table"))]
    pub fn position(&self, slot: usize) -> Option<Position> {
        let more = self.rows.representatives[slot / self.columns.len()];
        let fewer = subsets::spread(self.columns[slot % self.columns.len()], !more);
        let men = larger_first(self.class, [more, fewer]).map(Points);
        let position = Position::arranged(self.class.rules, men, self.class.hand);
        let asymmetric = self.rows.row_of[self.ranks.rank(more)].symmetries == 1;
        (asymmetric || self.slot(&position) == slot).then_some(position)
    }
}

/// Reorders a pair from "mover, opponent" to "side with more men, side with fewer". A second call restores
/// the order.
#[inline]
fn larger_first<T>(class: Class, [mover, other]: [T; 2]) -> [T; 2] {
    if class.men[0] >= class.men[1] { [mover, other] } else { [other, mover] }
}

impl Rows {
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
