//! Plays a draft's moves by the rules.

use super::token::{Kind, Numbering, Token, WrittenPoint};
use crate::record::text::excerpt;
use crate::record::{ImportError, MoveAt};
use crate::{Board, Game, IllegalMove, Move, Point, Position, Rules, Side};

/// The game that `tokens` describe. No token is skipped: the first that does not fit causes the error.
pub fn replay(start: Position, tokens: &[Token]) -> Result<Game, ImportError> {
    let first_number = match tokens.first().map(|token| token.kind) {
        // A set-up game may keep the numbers of the game it was taken from.
        Some(Kind::Number(value, _)) if start != start.rules().start() => value.into(),
        _ => 1,
    };
    let mut replay = Replay {
        game: Game::new(start),
        first_number,
        is_numbered: tokens.first().is_some_and(Token::is_number),
        is_lettered: tokens.iter().find(|token| token.is_move()).is_some_and(Token::is_lettered_move),
    };
    let mut rest = tokens;
    while let [token, after @ ..] = rest {
        rest = replay.read(token, after)?;
    }
    Ok(replay.game)
}

struct Replay {
    game: Game,
    first_number: usize,
    is_numbered: bool,
    is_lettered: bool,
}

impl Replay {
    /// Reads `token` and whatever belongs to it, and returns the tokens left.
    fn read<'a>(&mut self, token: &Token, after: &'a [Token<'a>]) -> Result<&'a [Token<'a>], ImportError> {
        match (token.kind, after) {
            (Kind::Result(_), []) => Ok(after),
            // In a game without move numbers, a lone digit is probably a move that lost its letter.
            (Kind::Number(_, Numbering::Bare), _) if !self.is_numbered => Err(self.unreadable(token.text)),
            (Kind::Number(value, numbering), _) if !self.is_next(value, numbering) => {
                Err(ImportError::Misnumbered { at: self.at(token.text) })
            }
            (Kind::Number(..), [next, ..]) if next.is_number() => Err(self.unreadable(next.text)),
            (Kind::Number(..), _) => Ok(after),
            (Kind::Move { from, to }, [Token { kind: Kind::Removal(take), text }, rest @ ..]) => {
                let gap = if text.starts_with(['t', 'T']) { ", " } else { "" };
                self.play(from, to, Some(*take), &[token.text, text].join(gap)).map(|()| rest)
            }
            (Kind::Move { from, to }, _) => self.play(from, to, None, token.text).map(|()| after),
            _ => Err(self.unreadable(token.text)),
        }
    }

    fn play(
        &mut self,
        from: Option<WrittenPoint>,
        to: WrittenPoint,
        take: Option<WrittenPoint>,
        text: &str,
    ) -> Result<(), ImportError> {
        let mut points = [from, Some(to), take].into_iter().flatten();
        if points.any(|point| matches!(point, WrittenPoint::Lettered(_)) != self.is_lettered) {
            return Err(self.unreadable(text));
        }
        find_move(self.game.position().board(), from, to, take)
            .and_then(|mv| self.game.play(mv))
            .map_err(|cause| ImportError::IllegalMove { at: self.at(text), cause })
    }

    fn is_next(&self, value: u16, numbering: Numbering) -> bool {
        let fits_the_side = match (numbering, self.game.position().turn()) {
            (Numbering::Resumed, side) => side == Side::Dark,
            (_, side) => side == Side::Light || self.game.moves().is_empty(),
        };
        fits_the_side && usize::from(value) == self.number()
    }

    fn number(&self) -> usize {
        let dark_began = self.game.positions()[0].turn() == Side::Dark;
        self.first_number + (self.game.moves().len() + usize::from(dark_began)) / 2
    }

    fn at(&self, text: &str) -> MoveAt {
        MoveAt { number: self.number(), side: self.game.position().turn(), text: excerpt(text) }
    }

    fn unreadable(&self, text: &str) -> ImportError {
        if text.contains(char::REPLACEMENT_CHARACTER) {
            return ImportError::NotUtf8;
        }
        ImportError::UnreadableMove { at: self.at(text) }
    }
}

fn find_move(
    board: Board,
    from: Option<WrittenPoint>,
    to: WrittenPoint,
    take: Option<WrittenPoint>,
) -> Result<Move, IllegalMove> {
    let find = |point| find_point(board, point).ok_or(IllegalMove::NoSuchPoint);
    Ok(Move { from: from.map(find).transpose()?, to: find(to)?, take: take.map(find).transpose()? })
}

fn find_point(board: Board, point: WrittenPoint) -> Option<Point> {
    match point {
        WrittenPoint::Lettered(coordinate) => board.point(coordinate),
        // PlayOK's numbers are for three squares. On a smaller board they would name other points.
        WrittenPoint::Numbered(_) if board.size() != Rules::Nine.board().size() => None,
        WrittenPoint::Numbered(number) => board.ranks().flatten().nth(usize::from(number).checked_sub(1)?),
    }
}
