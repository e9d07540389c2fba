//! The pieces that a record's text is cut into.

use crate::Coordinate;
use crate::record::GameResult;

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind<'a>,
    pub text: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind<'a> {
    /// A tag with this name. The token's text is its value.
    Tag(&'a str),
    Position,
    Number(u16, Numbering),
    Move {
        from: Option<WrittenPoint>,
        to: WrittenPoint,
    },
    /// `xa1`, which belongs to the move before it.
    Removal(WrittenPoint),
    /// `None` is `*`, a game still in play.
    Result(Option<GameResult>),
    /// Not notation, but close enough to be a mistyped move: `d9`, `al`.
    Garbled,
    Word,
    LineEnd,
}

/// How a move number is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Numbering {
    /// `3.`
    Dotted,
    /// `3...`, before Dark's move.
    Resumed,
    /// `3`, as in a table.
    Bare,
}

/// A point, as a record names it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WrittenPoint {
    Lettered(Coordinate),
    /// PlayOK's numbering: from 1, in reading order.
    Numbered(u16),
}

impl Token<'_> {
    pub fn is_notation(&self) -> bool {
        matches!(self.kind, Kind::Number(..) | Kind::Move { .. } | Kind::Removal(_) | Kind::Result(_))
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(..))
    }

    pub fn is_first_number(&self) -> bool {
        matches!(self.kind, Kind::Number(1, _))
    }

    /// `1.`, but not `1...`, which may resume a game after a comment.
    pub fn starts_game(&self) -> bool {
        matches!(self.kind, Kind::Number(1, Numbering::Dotted | Numbering::Bare))
    }

    pub fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Move { .. })
    }

    pub fn is_lettered_move(&self) -> bool {
        matches!(self.kind, Kind::Move { to: WrittenPoint::Lettered(_), .. })
    }

    pub fn is_result(&self) -> bool {
        matches!(self.kind, Kind::Result(_))
    }

    /// The value of a bare integer. It may be a PlayOK placement, a move number, or unrelated to the game.
    pub fn integer(&self) -> Option<u16> {
        match self.kind {
            Kind::Move { from: None, to: WrittenPoint::Numbered(value) } => Some(value),
            _ => None,
        }
    }
}

pub fn count_moves(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.is_move()).count()
}
