//! Which lines the search cuts short.

use super::score::Value;

/// Up to this depth, a good enough estimate can stand in for a search.
pub(super) const TRUSTED_DEPTH: i32 = 6;

/// Whether a position that looks `excess` better than it needs to be can go unsearched.
#[inline]
pub(super) fn is_safely_ahead(excess: Value, depth: i32) -> bool {
    excess >= 12 + 18 * depth
}

/// Whether a position at the horizon is too far short for a mill or a block to matter.
/// The estimate already expects the mill, so this is less than a man is worth.
#[inline]
pub(super) fn is_out_of_reach(shortfall: Value) -> bool {
    shortfall >= 100
}

/// How many mills and blocks are tried in a position at the horizon.
pub(super) const TRIES_AT_HORIZON: usize = 3;

/// Whether a quiet move is not worth trying after `tried` more promising ones.
#[inline]
pub(super) fn is_too_late(tried: usize, depth: i32) -> bool {
    tried as i32 >= 3 + depth * depth
}

/// The plies by which a move is searched less deeply at first, after `tried` more promising ones.
#[inline]
pub(super) fn reduction(tried: usize, depth: i32, principal: bool) -> i32 {
    if depth < 3 {
        return 0;
    }
    let plies = (depth.ilog2() * (tried + 1).ilog2() / 2) as i32 - i32::from(principal);
    plies.clamp(0, depth - 2)
}
