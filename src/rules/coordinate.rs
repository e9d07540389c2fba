//! The names of points: `a1` to `g7`.

use std::fmt::{self, Write};
use std::str::FromStr;

/// A file and a rank, both counted from zero at the bottom left: `a1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Coordinate {
    pub(super) file: u8,
    pub(super) rank: u8,
}

/// Text that is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move is written like d6, a1-a4 or a1-a4xg7")]
pub struct UnreadableMove;

impl Coordinate {
    /// 0 for `a`.
    pub const fn file(self) -> u8 {
        self.file
    }

    /// 0 for the bottom rank.
    pub const fn rank(self) -> u8 {
        self.rank
    }
}

impl fmt::Display for Coordinate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(char::from(b'a' + self.file))?;
        f.write_char(char::from(b'1' + self.rank))
    }
}

impl FromStr for Coordinate {
    type Err = UnreadableMove;

    fn from_str(text: &str) -> Result<Coordinate, UnreadableMove> {
        match *text.as_bytes() {
            [file @ b'a'..=b'g', rank @ b'1'..=b'7'] => {
                Ok(Coordinate { file: file - b'a', rank: rank - b'1' })
            }
            _ => Err(UnreadableMove),
        }
    }
}
