//! Where a position lies in its table.
//!
//! A row is one arrangement, up to symmetry, of the side with more men. A column is the other side's
//! among the points left. Classes a-b and b-a thus share their rows, and a move stays within a few of
//! them, which keeps the solver in the processor's cache.

use std::sync::OnceLock;

use super::Class;
use super::subsets::{self, RANKS, Ranks};
use super::symmetry::{Images, Symmetry};
use crate::{Board, Points, Position};

pub(super) struct Index {
    class: Class,
    rows: &'static Rows,
    /// The smaller side's sets, packed.
    columns: Vec<u32>,
    ranks: &'static Ranks,
}

/// The arrangements of some number of men.
struct Rows {
    images: [Images; 16],
    /// For each row, the least bitboard among its arrangements.
    representatives: Vec<u32>,
    /// By an arrangement's rank.
    row_of: Vec<RowOf>,
}

#[derive(Clone, Copy)]
struct RowOf {
    row: u32,
    /// A bit for each symmetry that leads to the row's leader. A symmetric arrangement has several.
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

    /// The one slot of `position` and of all its images.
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

    /// The position in `slot`, unless it is an image of one that lies in an earlier slot.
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

/// Swaps the mover's and the other's if the other has more men. Doing it twice undoes it.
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
