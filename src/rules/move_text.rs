//! Moves as people write them: `d6`, `a1-a4`, `a1-a4xg7`.

use std::fmt;
use std::str::FromStr;

use super::{Board, Coordinate, IllegalMove, Move, UnreadableMove};

/// A move in valid notation. Its points may not exist on a given board, and it may be illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenMove {
    from: Option<Coordinate>,
    to: Coordinate,
    take: Option<Coordinate>,
}

impl Board {
    /// Names the points of `mv`.
    pub fn write(self, mv: Move) -> WrittenMove {
        let name = |point| self.coordinate(point);
        WrittenMove { from: mv.from.map(name), to: name(mv.to), take: mv.take.map(name) }
    }

    /// Finds the points that `written` names. The move may still be illegal.
    pub fn read(self, written: WrittenMove) -> Result<Move, IllegalMove> {
        let find = |coordinate| self.point(coordinate).ok_or(IllegalMove::NoSuchPoint);
        Ok(Move {
            from: written.from.map(find).transpose()?,
            to: find(written.to)?,
            take: written.take.map(find).transpose()?,
        })
    }
}

impl fmt::Display for WrittenMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(from) = self.from {
            write!(f, "{from}-")?;
        }
        self.to.fmt(f)?;
        self.take.map_or(Ok(()), |take| write!(f, "x{take}"))
    }
}

impl FromStr for WrittenMove {
    type Err = UnreadableMove;

    fn from_str(text: &str) -> Result<WrittenMove, UnreadableMove> {
        let (step, take) = text.split_once('x').map_or((text, None), |(step, take)| (step, Some(take)));
        let (from, to) = step.split_once('-').map_or((None, step), |(from, to)| (Some(from), to));
        Ok(WrittenMove {
            from: from.map(str::parse).transpose()?,
            to: to.parse()?,
            take: take.map(str::parse).transpose()?,
        })
    }
}
