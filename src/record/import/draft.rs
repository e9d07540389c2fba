//! One game as it was written, before its moves are checked against the rules.

use super::notation;
use super::tags::Tags;
use super::token::{Kind, Token, count_moves};
use crate::BySide;
use crate::record::{Date, GameResult, MAX_NAME, Summary};

#[derive(Default)]
pub struct Draft<'a> {
    pub tags: Tags<'a>,
    /// The variants named in the prose before the game.
    pub headings: Vec<String>,
    /// The moves, their numbers and the result, and any unreadable text between them.
    pub tokens: Vec<Token<'a>>,
}

impl Draft<'_> {
    pub fn summary(&self) -> Summary {
        let name = |tag| self.tags.get(tag).map(|name| name.chars().take(MAX_NAME).collect());
        Summary {
            names: BySide::new(name("white"), name("black")),
            date: self.tags.get("date").and_then(|date| Date::read(&date)),
            result: self.results().first().copied(),
            moves: count_moves(&self.tokens),
        }
    }

    /// The result in the tag and the one after the moves, where they are given.
    pub fn results(&self) -> Vec<GameResult> {
        let tag = self.tags.get("result").and_then(|text| Some(notation::scan(text.trim())?.0));
        let result = |kind| if let Kind::Result(result) = kind { result } else { None };
        tag.into_iter().chain(self.tokens.last().map(|token| token.kind)).filter_map(result).collect()
    }

    /// The variant named before the game. `None` if different ones are named, as in a pasted site menu.
    pub fn heading(&self) -> Option<String> {
        let (first, others) = self.headings.split_first()?;
        others.iter().all(|other| other.eq_ignore_ascii_case(first)).then(|| first.clone())
    }

    /// Whether its moves have begun, and no result has closed them.
    pub fn is_open(&self) -> bool {
        self.tokens.last().is_some_and(|token| !token.is_result())
    }

    pub fn is_numbered(&self) -> bool {
        self.tokens.first().is_some_and(Token::is_number)
    }

    pub fn awaits_result(&self) -> bool {
        self.is_open() || self.tokens.is_empty() && !self.tags.is_empty()
    }

    /// Whether `line` is only integers, such as a page number, while this game has move numbers and points
    /// like `d7`. They cannot be PlayOK moves then.
    pub fn is_stray_integers(&self, line: &[Token]) -> bool {
        self.is_numbered() && self.is_lettered() && line.iter().all(|token| token.integer().is_some())
    }

    /// Whether the integer that starts a line of prose could be this game's next PlayOK move, or its next
    /// move number. If so, the line must not be skipped.
    pub fn could_go_on_with(&self, token: &Token) -> bool {
        let Some(value) = token.integer().filter(|_| self.is_open()) else { return false };
        // The last move number is among the last five tokens, since at most two moves and two removals follow
        // it.
        let mut last_row = self.tokens.iter().rev().take(5);
        self.is_numbered() && !self.is_lettered()
            || last_row.any(|token| matches!(token.kind, Kind::Number(last, _) if last + 1 == value))
    }

    /// Whether it holds only integers, like a diagram's labels or a list of page numbers.
    pub fn is_only_integers(&self) -> bool {
        // This runs for every line, so the length is checked first to keep long input from taking quadratic
        // time.
        self.tags.is_empty()
            && self.tokens.len() <= 24
            && self.tokens.iter().all(|token| token.integer().is_some())
    }

    fn is_lettered(&self) -> bool {
        self.tokens.iter().take(2).any(Token::is_lettered_move)
    }
}
