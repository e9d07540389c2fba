//! Pruning and reductions: which lines the search skips, or searches less deeply.

use super::score::Value;
use crate::Variant;

/// The greatest depth at which reverse futility pruning is used.
pub(super) const REVERSE_FUTILITY_DEPTH: i32 = 6;

/// How far outside the window an evaluation must lie for the search to trust it.
#[derive(Clone, Copy)]
pub(super) struct Margins {
    reverse_futility: Value,
    per_ply: Value,
    delta: Value,
}

impl Margins {
    pub fn of(variant: Variant) -> Margins {
        match variant {
            // Nine's network has learnt exact values, so its evaluation swings further from one ply to the next.
            Variant::Nine => Margins { reverse_futility: 30, per_ply: 40, delta: 200 },
            _ => Margins { reverse_futility: 12, per_ply: 18, delta: 100 },
        }
    }

    /// Reverse futility pruning: whether a position evaluated `excess` above beta can be cut off without a
    /// search.
    #[inline]
    pub fn reverse_futility_applies(self, excess: Value, depth: i32) -> bool {
        excess >= self.reverse_futility + self.per_ply * depth
    }

    /// Delta pruning: whether a position evaluated `shortfall` below alpha is not worth a quiescence search. The
    /// evaluation already allows for a pending mill, so the margin need not cover a man.
    #[inline]
    pub fn delta_applies(self, shortfall: Value) -> bool {
        shortfall >= self.delta
    }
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
