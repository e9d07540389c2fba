//! Choosing a round's pairs all at once, so that the last players are not left with someone whom they have met.

use mwmatching::{Matching, SENTINEL};

/// No pair may cost more. The library's sums of weights then stay far from overflowing.
pub(super) const HIGHEST_COST: i32 = 1 << 26;

/// As many pairs among `count` players as there can be, and of all ways to form that many the cheapest. `cost` is
/// `None` for a pair that is not allowed. In each pair the lower index comes first, and so it does among the pairs.
pub(super) fn cheapest_pairs(
    count: usize,
    cost: impl Fn(usize, usize) -> Option<i32>,
) -> Vec<(usize, usize)> {
    let pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b)));
    let edges = pairs.filter_map(|(a, b)| Some((a, b, HIGHEST_COST + 1 - cost(a, b)?.min(HIGHEST_COST))));
    let partners = Matching::new(edges.collect()).max_cardinality().solve();
    partners.into_iter().enumerate().filter(|&(a, b)| b != SENTINEL && a < b).collect()
}
