//! A move in fifteen bits, for the transposition table and the move lists.

use crate::{Move, Point};

const NO_POINT: u16 = 31;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PackedMove(pub u16);

impl PackedMove {
    /// Stands for no move. It would go from a point to itself, so no real move equals it.
    pub const NONE: PackedMove = PackedMove(0);

    #[inline]
    pub fn new(mv: Move) -> PackedMove {
        let field = |point: Option<Point>| point.map_or(NO_POINT, |point| point.0.into());
        PackedMove(u16::from(mv.to.0) | field(mv.from) << 5 | field(mv.take) << 10)
    }

    #[inline]
    pub fn unpack(self) -> Move {
        let point = |field: u16| (field != NO_POINT).then_some(Point(field as u8));
        Move { to: Point(self.to() as u8), from: point(self.0 >> 5 & 31), take: point(self.take() as u16) }
    }

    /// The destination, below 32.
    #[inline]
    pub fn to(self) -> usize {
        usize::from(self.0 & 31)
    }

    /// The origin and the destination together, below 1024.
    #[inline]
    pub fn step(self) -> usize {
        usize::from(self.0 & 1023)
    }

    /// The removal, below 32.
    #[inline]
    pub fn take(self) -> usize {
        usize::from(self.0 >> 10 & 31)
    }
}
