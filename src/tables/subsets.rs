//! Numbers the sets of points of one size, in increasing order of their bitboards.

use std::iter::successors;
use std::sync::LazyLock;

/// The ways to choose `k` of `n`.
pub(super) fn count(n: u8, k: u8) -> usize {
    (0..usize::from(k)).fold(1, |ways, chosen| ways * usize::from(n).saturating_sub(chosen) / (chosen + 1))
}

/// Every set of `k` of the lowest `n` bits, in order.
pub(super) fn all(n: u8, k: u8) -> impl Iterator<Item = u32> {
    // Gosper's hack: moves the top bit of the lowest run of ones up by one, and the rest of that run to the
    // bottom.
    let next = |&set: &u32| {
        let carried = set + (set & set.wrapping_neg());
        Some(carried | (set ^ carried).checked_shr(set.trailing_zeros() + 2)?)
    };
    successors(Some((1 << k) - 1), next).take(count(n, k))
}

/// A set is ranked in two halves of this many bits.
const HALF: usize = 12;

/// What each half of a set adds to its rank.
pub(super) struct Ranks {
    low: Box<[u16; 1 << HALF]>,
    /// A table for each number of ones in the low half, one after another.
    high: Box<[u32; (HALF + 1) << HALF]>,
}

pub(super) static RANKS: LazyLock<Ranks> = LazyLock::new(|| {
    let counts: Vec<Vec<usize>> = (0..24).map(|n| (0..=24).map(|k| count(n, k)).collect()).collect();
    let share = |set: usize, below: usize| -> usize {
        let bits = (0..counts.len()).filter(|bit| set >> bit & 1 != 0);
        bits.zip(below + 1..).map(|(bit, nth)| counts[bit][nth]).sum()
    };
    let low: Vec<_> = (0..1 << HALF).map(|set| share(set, 0) as u16).collect();
    let high: Vec<_> =
        (0..(HALF + 1) << HALF).map(|at| share((at % (1 << HALF)) << HALF, at >> HALF) as u32).collect();
    let sized = "it was made with this length";
    Ranks { low: low.try_into().expect(sized), high: high.try_into().expect(sized) }
});

impl Ranks {
    /// The index of `set` in the sequence that [`all`] gives.
    #[inline(always)]
    pub fn rank(&self, set: u32) -> usize {
        let (low, high) = (set as usize % (1 << HALF), (set as usize >> HALF) % (1 << HALF));
        usize::from(self.low[low]) + self.high[(low.count_ones() as usize) << HALF | high] as usize
    }
}
