use std::fmt;
use std::str::FromStr;

use super::{Board, UnknownName};

/// A rule set: one of the games, with its options such as flying or diagonals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Three men on a 3 × 3 grid; the first mill wins.
    Three,
    /// Three, with the grid's two diagonals.
    ThreeDiagonal,
    /// Six men on two squares.
    Six,
    /// Nine men on three squares; the last three fly.
    #[default]
    Nine,
    /// Nine, and nobody flies.
    NineNoFlying,
    /// Twelve men on three squares joined at the corners too; the last three fly.
    Twelve,
    /// Twelve, and nobody flies.
    TwelveNoFlying,
}

impl Rules {
    /// Every rule set.
    pub const ALL: &[Rules] = &[
        Rules::Three,
        Rules::ThreeDiagonal,
        Rules::Six,
        Rules::Nine,
        Rules::NineNoFlying,
        Rules::Twelve,
        Rules::TwelveNoFlying,
    ];

    /// The name used on the command line, on the wire and in the database.
    pub const fn name(self) -> &'static str {
        match self {
            Rules::Three => "three",
            Rules::ThreeDiagonal => "three-diagonal",
            Rules::Six => "six",
            Rules::Nine => "nine",
            Rules::NineNoFlying => "nine-noflying",
            Rules::Twelve => "twelve",
            Rules::TwelveNoFlying => "twelve-noflying",
        }
    }

    /// The board it is played on.
    #[inline]
    pub const fn board(self) -> Board {
        match self {
            Rules::Three => Board::GRID,
            Rules::ThreeDiagonal => Board::GRID_WITH_DIAGONALS,
            Rules::Six => Board::TWO_SQUARES,
            Rules::Nine | Rules::NineNoFlying => Board::THREE_SQUARES,
            Rules::Twelve | Rules::TwelveNoFlying => Board::THREE_SQUARES_WITH_DIAGONALS,
        }
    }

    /// The men each side starts with.
    #[inline]
    pub const fn men(self) -> u8 {
        match self {
            Rules::Three | Rules::ThreeDiagonal => 3,
            Rules::Six => 6,
            Rules::Nine | Rules::NineNoFlying => 9,
            Rules::Twelve | Rules::TwelveNoFlying => 12,
        }
    }

    /// Whether a side's last three men may move to any empty point.
    #[inline]
    pub const fn flying(self) -> bool {
        matches!(self, Rules::Nine | Rules::Twelve)
    }

    /// Whether a mill wins at once instead of removing a man.
    #[inline]
    pub const fn mill_wins(self) -> bool {
        matches!(self, Rules::Three | Rules::ThreeDiagonal)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Rules {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Rules, UnknownName> {
        UnknownName::look_up("rule set", text, Rules::ALL, Rules::name)
    }
}
