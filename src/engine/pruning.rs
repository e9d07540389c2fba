//! Pruning and reductions: which lines the search skips, or searches less deeply.

use super::score::Value;

/// The greatest depth at which reverse futility pruning is used.
pub(super) const REVERSE_FUTILITY_DEPTH: i32 = 6;

/// Reverse futility pruning: whether a position evaluated `excess` above beta can be cut off without a
/// search.
#[inline]
pub(super) fn reverse_futility_applies(excess: Value, depth: i32) -> bool {
    excess >= 12 + 18 * depth
}

/// Delta pruning: whether a position evaluated `shortfall` below alpha is not worth a quiescence search. The
/// evaluation already allows for a pending mill, so the margin is less than a man's worth.
#[inline]
pub(super) fn delta_applies(shortfall: Value) -> bool {
    shortfall >= 100
}

/// How many mills and blocks quiescence search tries in one position.
pub(super) const QUIESCENCE_MOVES: usize = 3;

/// Late move pruning: whether to skip a move that removes nothing, once `tried` others have been searched.
#[inline]
pub(super) fn late_move_applies(tried: usize, depth: i32) -> bool {
    tried as i32 >= 3 + depth * depth
}

/// Late move reduction: by how many plies a move's first search is shortened, once `tried` others have been
/// searched. `is_pv` marks a node on the principal variation, which is reduced less.
#[inline]
pub(super) fn reduction(tried: usize, depth: i32, is_pv: bool) -> i32 {
    if depth < 3 {
        return 0;
    }
    let plies = (depth.ilog2() * (tried + 1).ilog2() / 2) as i32 - i32::from(is_pv);
    plies.clamp(0, depth - 2)
}
