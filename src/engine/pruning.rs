//! Which lines the search cuts short.

use super::score::Value;

/// Up to this depth, a good enough estimate can stand in for a search.
pub(super) const REVERSE_FUTILITY_DEPTH: i32 = 6;

/// Whether a position that looks `excess` better than it needs to be can go unsearched.
#[inline]
pub(super) fn reverse_futility_applies(excess: Value, depth: i32) -> bool {
    excess >= 12 + 18 * depth
}

/// Whether a position at the horizon is too far short for a mill or a block to matter.
/// The estimate already expects the mill, so this is less than a man is worth.
#[inline]
pub(super) fn delta_applies(shortfall: Value) -> bool {
    shortfall >= 100
}

/// How many mills and blocks are tried in a position at the horizon.
pub(super) const QUIESCENCE_MOVES: usize = 3;

/// Whether a quiet move is not worth trying after `tried` more promising ones.
#[inline]
pub(super) fn late_move_applies(tried: usize, depth: i32) -> bool {
    tried as i32 >= 3 + depth * depth
}

/// The plies by which a move is searched less deeply at first, after `tried` more promising ones.
#[inline]
pub(super) fn reduction(tried: usize, depth: i32, is_pv: bool) -> i32 {
    if depth < 3 {
        return 0;
    }
    let plies = (depth.ilog2() * (tried + 1).ilog2() / 2) as i32 - i32::from(is_pv);
    plies.clamp(0, depth - 2)
}
