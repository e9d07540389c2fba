//! How good a position is for the side to move.

use crate::Outcome;

/// A [`Score`] as one integer, for the search. It is an evaluation, or for a forced win `WIN` minus the plies
/// from the root to the end. A loss is the negative.
pub(super) type Value = i32;

/// No line is searched further than this from the root.
pub(super) const MAX_PLY: usize = 128;
pub(super) const WIN: Value = 30_000;
pub(super) const INFINITY: Value = WIN + 1;
/// As `WIN`, for a line that ends in a position that the tablebase gives as won.
pub(super) const TABLE_WIN: Value = 20_000;
/// Evaluations are clamped to this, so that none can be taken for a forced result.
pub(super) const MAX_ESTIMATE: Value = 8_000;

/// How good a position is for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Score {
    /// Above zero is better for the mover. Hard expects 73% of the points at 100, and 88% at 200.
    Estimate(i32),
    /// The mover can force a win within this many plies.
    Win(u16),
    /// The opponent can force a win within this many plies.
    Loss(u16),
    /// The tablebases prove a win, of unknown length.
    TableWin,
    /// The tablebases prove a loss.
    TableLoss,
}

impl Score {
    pub(super) fn of(value: Value) -> Score {
        match plies_to_proof(value) {
            None => Score::Estimate(value),
            Some(_) if (0..=TABLE_WIN).contains(&value) => Score::TableWin,
            Some(_) if (-TABLE_WIN..0).contains(&value) => Score::TableLoss,
            Some(plies) if value > 0 => Score::Win(plies),
            Some(plies) => Score::Loss(plies),
        }
    }
}

#[inline]
pub(super) fn is_forced(value: Value) -> bool {
    value.abs() > MAX_ESTIMATE
}

/// For a forced result, the plies to the game's end or to the tablebase position that proves it.
#[inline]
pub(super) fn plies_to_proof(value: Value) -> Option<u16> {
    let proof = if value.abs() > TABLE_WIN { WIN } else { TABLE_WIN };
    is_forced(value).then(|| (proof - value.abs()) as u16)
}

/// The value of an ending `ply` plies from the root. Only the side that just moved can have won.
#[inline]
pub(super) fn of_ending(outcome: Outcome, ply: usize, draw: Value) -> Value {
    if outcome.winner.is_some() { ply as Value - WIN } else { draw }
}
