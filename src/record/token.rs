//! The pieces that a record's text is cut into.

use super::GameResult;
use crate::Coordinate;

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: Kind<'a>,
    pub text: String,
    pub notes: Vec<Note<'a>>,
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
        take: Option<WrittenPoint>,
    },
    /// `None` is `*`, a game still in play.
    Result(Option<GameResult>),
    /// Not notation, but close enough to be a mistyped move: `d9`, `al`.
    Garbled,
    Word,
    LineEnd,
}

/// What is written about a move.
#[derive(Clone, Copy, Debug)]
pub enum Note<'a> {
    Mark(u8),
    Comment(&'a str),
    /// A comment that stands before the token.
    Preface(&'a str),
    /// The text in parentheses, which may also turn out to be a comment.
    Variation(&'a str),
}

/// How a move number is written: `3.`, `3...` before Dark's move, or `3` as in a table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Numbering {
    Dotted,
    Resumed,
    Bare,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WrittenPoint {
    Lettered(Coordinate),
    /// PlayOK's numbering: from 1, in reading order.
    Numbered(u16),
}

impl Token<'_> {
    pub fn is_notation(&self) -> bool {
        self.is_number() || self.is_move() || self.is_result()
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(..))
    }

    pub fn is_first_number(&self) -> bool {
        matches!(self.kind, Kind::Number(1, _))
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
        let Kind::Move { from: None, to: WrittenPoint::Numbered(value), take: None } = self.kind else {
            return None;
        };
        Some(value)
    }
}

pub fn count_moves(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.is_move()).count()
}
