use crate::{Move, Outcome};

/// What the side to move can force.
///
/// The number is the plies to the next mill or the end, which the winner keeps as small and the loser
/// as large as can be. It falls with every ply of the winner's best play, so that play never repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Win(u8),
    Draw,
    Loss(u8),
}

/// The most that a byte has room for. Only placements can lead past the no-mill limit.
const FARTHEST: u8 = 126;

impl Value {
    /// `win`, `draw` or `loss`.
    pub const fn name(self) -> &'static str {
        match self {
            Value::Win(_) => "win",
            Value::Draw => "draw",
            Value::Loss(_) => "loss",
        }
    }

    pub const fn plies(self) -> Option<u8> {
        match self {
            Value::Win(plies) | Value::Loss(plies) => Some(plies),
            Value::Draw => None,
        }
    }

    /// Only the side that just moved can have won.
    #[inline]
    pub(super) fn of_ending(outcome: Outcome) -> Value {
        if outcome.winner.is_some() { Value::Loss(0) } else { Value::Draw }
    }

    /// What `mv` is worth to the side that makes it, when it leads to a position of this value.
    #[inline]
    pub(super) fn before(self, mv: Move) -> Value {
        let farther = |plies: u8| if mv.take.is_some() { 1 } else { FARTHEST.min(plies + 1) };
        match self {
            Value::Win(plies) => Value::Loss(farther(plies)),
            Value::Draw => Value::Draw,
            Value::Loss(plies) => Value::Win(farther(plies)),
        }
    }

    /// A result that takes more than the plies `left` before the no-mill draw is none.
    #[inline]
    pub(super) fn within(self, left: u16) -> Value {
        if self.plies().is_some_and(|plies| u16::from(plies) > left) { Value::Draw } else { self }
    }

    /// The greater, the better for the mover.
    #[inline]
    pub(super) fn merit(self) -> i16 {
        match self {
            Value::Win(plies) => 256 - i16::from(plies),
            Value::Draw => 0,
            Value::Loss(plies) => i16::from(plies) - 256,
        }
    }

    #[inline]
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "only the solver writes"))]
    pub(super) const fn to_byte(self) -> u8 {
        match self {
            Value::Draw => 0,
            Value::Loss(plies) => 2 * plies + 1,
            Value::Win(plies) => 2 * plies + 2,
        }
    }

    #[inline]
    pub(super) const fn from_byte(byte: u8) -> Value {
        match byte {
            0 => Value::Draw,
            _ if byte % 2 == 1 => Value::Loss(byte / 2),
            _ => Value::Win(byte / 2 - 1),
        }
    }
}
