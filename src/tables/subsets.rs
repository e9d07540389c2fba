//! Numbers the sets of points of one size, in increasing order of their bitboards.

use std::array::from_fn;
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

/// Spreads the low bits of `packed` over the bits of `free`. The inverse of [`Ranks::pack`].
#[inline]
pub(super) fn spread(mut packed: u32, mut free: u32) -> u32 {
    let mut set = 0;
    while packed != 0 {
        set |= (free & free.wrapping_neg()) * (packed & 1);
        (packed, free) = (packed >> 1, free & (free - 1));
    }
    set
}

/// Lookup tables that rank and pack a set one byte at a time, since not every processor has a bit-extract
/// instruction.
pub(super) struct Ranks {
    ones: [u8; 256],
    /// The packed bits, indexed by a byte of the free points and then by a byte of the set.
    packed: Vec<[u8; 256]>,
    /// What one byte adds to a set's rank, indexed by the byte's position, the number of ones in lower bytes,
    /// and the byte.
    shares: [Vec<[u32; 256]>; 3],
}

pub(super) static RANKS: LazyLock<Ranks> = LazyLock::new(|| {
    let bits = |byte: usize| (0..8_u8).filter(move |bit| byte >> bit & 1 != 0);
    let pack = |free, byte: usize| bits(free).rev().fold(0, |low, bit| low << 1 | (byte >> bit & 1) as u8);
    let share = |place: u8, below: u8, byte| {
        bits(byte).zip(below + 1..).map(|(bit, nth)| count(8 * place + bit, nth) as u32).sum()
    };
    let shares = |place| (0..=8 * place).map(|below| from_fn(|byte| share(place, below, byte))).collect();
    Ranks {
        ones: from_fn(|byte| byte.count_ones() as u8),
        packed: (0..256).map(|free| from_fn(|byte| pack(free, byte))).collect(),
        shares: [0, 1, 2].map(shares),
    }
});

impl Ranks {
    /// The index of `set` in the sequence that [`all`] gives.
    #[inline]
    pub fn rank(&self, set: u32) -> usize {
        let [low, middle, high] = bytes(set);
        let (one, two) = (usize::from(self.ones[low]), usize::from(self.ones[low] + self.ones[middle]));
        (self.shares[0][0][low] + self.shares[1][one][middle] + self.shares[2][two][high]) as usize
    }

    /// The bits of `set` at the positions in `free`, moved together at the low end.
    #[inline]
    pub fn pack(&self, set: u32, free: u32) -> u32 {
        let (set, free) = (bytes(set), bytes(free));
        let packed = |place: usize| u32::from(self.packed[free[place]][set[place]]);
        (packed(2) << self.ones[free[1]] | packed(1)) << self.ones[free[0]] | packed(0)
    }
}

#[inline]
fn bytes(set: u32) -> [usize; 3] {
    [set & 0xFF, set >> 8 & 0xFF, set >> 16 & 0xFF].map(|byte| byte as usize)
}
