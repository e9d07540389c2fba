//! Turns rows into columns.
//!
//! A position is in the row of the side that has just moved, and the positions before that move are in the row of
//! the other side. Writing to those at once would miss the CPU's cache every time. So results are first sorted
//! by the band of rows that they concern, and each band then takes all of its own in one go.

use std::ops::Range;
use std::sync::Mutex;

use rayon::prelude::*;

use super::grid::Grid;
use crate::tables::Layout;
use crate::tables::index::{Index, RowOf};

/// A band should fit a core's own cache.
const BAND_SLOTS: usize = 1 << 19;
/// A [`Successor`] has this many bits for its row within the band.
const ROW_BITS: u32 = 7;
/// The results of this many slots are sorted at a time.
const BATCH_SLOTS: usize = 1 << 26;

/// The most bytes that an exchange takes, for results from a table of this size.
pub(super) fn memory(slots: usize) -> usize {
    // The lists grow by doubling, and different batches fill different ones.
    4 * size_of::<Successor>() * slots.min(BATCH_SLOTS)
}

/// A position after a move, which is won or lost. From the top, its bits are the row of the side that is to move
/// there, whether that side loses, and the men of the side that has moved.
#[derive(Clone, Copy)]
pub(super) struct Successor(u32);

impl Successor {
    /// Counted from the first row of its band.
    #[inline(always)]
    pub fn row(self) -> usize {
        (self.0 >> 25) as usize
    }

    #[inline(always)]
    pub fn is_lost(self) -> bool {
        self.0 >> 24 & 1 != 0
    }

    #[inline(always)]
    pub fn moved(self) -> u32 {
        self.0 & 0xFF_FF_FF
    }
}

/// The successors on their way to the table of one class. Their source is the class that its steps lead to.
pub(super) struct Exchange {
    source: Index,
    target: Index,
    /// A band has two to the power of this many rows.
    band_bits: u32,
    /// For each thread, a list for each band.
    lists: Vec<Mutex<Vec<Vec<Successor>>>>,
}

/// Takes the results from one row of the source.
pub(super) struct Sender<'a> {
    source: &'a Index,
    target: &'a Index,
    band_bits: u32,
    bands: &'a mut [Vec<Successor>],
    /// The row's men under each symmetry.
    images: [u32; 16],
    /// The symmetries that leave them as they are.
    own_symmetries: u16,
}

impl Exchange {
    pub fn to(target: &Grid) -> Exchange {
        let band_bits = (BAND_SLOTS / target.index.width).max(1).ilog2().min(ROW_BITS);
        let bands = target.rows().len().div_ceil(1 << band_bits);
        let lists = (0..rayon::current_num_threads()).map(|_| Mutex::new(vec![Vec::new(); bands])).collect();
        let source = Index::new(target.class.after_step(), Layout::ByWaitingSide);
        Exchange { source, target: target.index, band_bits, lists }
    }

    pub fn band_rows(&self) -> usize {
        1 << self.band_bits
    }

    /// The source's rows, cut into batches.
    pub fn batches(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let (rows, length) =
            (self.source.rows.representatives.len(), BATCH_SLOTS.div_ceil(self.source.width));
        (0..rows).step_by(length).map(move |first| first..rows.min(first + length))
    }

    /// Replaces the successors by those that `send` gives for each of these rows of the source.
    pub fn fill(
        &mut self,
        rows: impl ParallelIterator<Item = usize>,
        send: impl Fn(usize, &mut Sender) + Sync,
    ) {
        for bands in &mut self.lists {
            bands.get_mut().expect("a panic has ended the solver").iter_mut().for_each(Vec::clear);
        }
        let Exchange { source, target, band_bits, lists } = &*self;
        rows.for_each(|row| {
            let men = source.rows.representatives[row];
            let mut bands =
                lists[rayon::current_thread_index().unwrap_or(0)].lock().expect("no thread has panicked");
            let images = source.rows.images.each_ref().map(|images| images.of(men));
            let own_symmetries = source.row_of(men).symmetries;
            send(
                row,
                &mut Sender {
                    source,
                    target,
                    band_bits: *band_bits,
                    bands: &mut bands,
                    images,
                    own_symmetries,
                },
            );
        });
    }

    /// What each thread has for each band.
    pub fn lists(&mut self) -> Vec<&[Vec<Successor>]> {
        self.lists
            .iter_mut()
            .map(|bands| bands.get_mut().expect("no thread has panicked").as_slice())
            .collect()
    }
}

impl Sender<'_> {
    /// Sends the result of the position in this row in which `movers` are to move.
    #[inline(always)]
    pub fn send(&mut self, movers: u32, is_lost: bool) {
        let RowOf { row, symmetries } = self.target.row_of(movers);
        if self.own_symmetries == 1 && symmetries.is_power_of_two() {
            self.push(row, self.images[symmetries.trailing_zeros() as usize % 16], is_lost);
        } else {
            self.send_symmetric(movers, is_lost);
        }
    }

    /// In a symmetric row a position has several slots. Each slot of the target must hear of it exactly once,
    /// because moves are counted down.
    #[inline(never)]
    fn send_symmetric(&mut self, movers: u32, is_lost: bool) {
        if self.source.rows.images_of(movers, self.own_symmetries).any(|image| image < movers) {
            return;
        }
        let (RowOf { row, symmetries }, images) = (self.target.row_of(movers), self.images);
        let chosen = |end: usize| (0..end).filter(move |index| symmetries >> index & 1 != 0);
        for index in chosen(16).filter(|&index| chosen(index).all(|earlier| images[earlier] != images[index]))
        {
            self.push(row, images[index], is_lost);
        }
    }

    #[inline(always)]
    fn push(&mut self, row: u32, moved: u32, is_lost: bool) {
        let within = row & ((1 << self.band_bits) - 1);
        self.bands[(row >> self.band_bits) as usize]
            .push(Successor(within << 25 | u32::from(is_lost) << 24 | moved));
    }
}
