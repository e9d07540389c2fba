//! Every way in which rule sets differ is decided here.

use super::{Board, Protection, Switches, Variant};

/// This many plies without a removal or a placement draw the game. Morabaraba has a shorter limit as well.
pub const NO_MILL_LIMIT: u16 = 100;

/// A game, with the switches that are in force in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Definition {
    pub(crate) variant: Variant,
    pub(crate) switches: Switches,
}

impl Definition {
    /// Of the `chosen` switches, those that the game does not have are replaced by its own rule.
    pub(super) const fn new(variant: Variant, chosen: Switches) -> Definition {
        let switches = match variant {
            Variant::Three => Switches { diagonals: chosen.diagonals, flying: false, ..Switches::COMMON },
            Variant::Six => Switches { flying: false, ..Switches::COMMON },
            Variant::Nine | Variant::Twelve | Variant::Lasker => Switches { diagonals: false, ..chosen },
            Variant::Morabaraba => Switches { no_return: true, ..Switches::COMMON },
        };
        Definition { variant, switches }
    }

    #[inline]
    pub(crate) const fn board(self) -> Board {
        match self.variant {
            Variant::Three if self.switches.diagonals => Board::GRID_WITH_DIAGONALS,
            Variant::Three => Board::GRID,
            Variant::Six => Board::TWO_SQUARES,
            Variant::Nine | Variant::Lasker => Board::THREE_SQUARES,
            Variant::Twelve | Variant::Morabaraba => Board::THREE_SQUARES_WITH_DIAGONALS,
        }
    }

    pub(crate) const fn men(self) -> u8 {
        match self.variant {
            Variant::Three => 3,
            Variant::Six => 6,
            Variant::Nine => 9,
            Variant::Lasker => 10,
            Variant::Twelve | Variant::Morabaraba => 12,
        }
    }

    #[inline]
    pub(crate) const fn mill_wins(self) -> bool {
        matches!(self.variant, Variant::Three)
    }

    /// Whether a side with men in hand may slide instead of placing. The hands then fall out of step.
    #[inline]
    pub(crate) const fn slides_early(self) -> bool {
        matches!(self.variant, Variant::Lasker)
    }

    /// The no-mill limit while a side is down to three men, if it is shorter than the usual one.
    #[inline]
    pub(crate) const fn three_men_limit(self) -> Option<u16> {
        if matches!(self.variant, Variant::Morabaraba) { Some(10) } else { None }
    }

    /// Whether play is as the tablebase's solver assumes: the hands are in step, a position has no barred
    /// step, and mills and their draw are the common ones.
    pub(crate) const fn can_be_solved(self) -> bool {
        let Switches { protection, no_return, .. } = self.switches;
        matches!(protection, Protection::Common)
            && !no_return
            && !self.slides_early()
            && self.three_men_limit().is_none()
    }
}
