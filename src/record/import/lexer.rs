//! Cuts a record's text into tokens.

use super::brackets::{self, SkipError};
use super::notation::{self, after_marks, at_word_end, ends_word};
use super::token::{Kind, Numbering, Token};
use super::word;
use crate::record::text::{is_separator, is_space};
use crate::record::{ImportError, MAX_NESTING, tags};

/// The tokens of `text`, without its comments, variations and annotations such as `!?`.
pub fn tokens(text: &str) -> Result<Vec<Token<'_>>, ImportError> {
    let mut lexer = Lexer { text, rest: text, tokens: Vec::new(), in_prose: false };
    while !lexer.rest.is_empty() {
        lexer.line()?;
    }
    mark_bare_numbers(&mut lexer.tokens);
    Ok(lexer.tokens)
}

struct Lexer<'a> {
    text: &'a str,
    rest: &'a str,
    tokens: Vec<Token<'a>>,
    /// Whether this line has had an ordinary word. After one, an unclosed bracket is taken for punctuation,
    /// as in `:(`.
    in_prose: bool,
}

impl<'a> Lexer<'a> {
    fn line(&mut self) -> Result<(), ImportError> {
        self.in_prose = false;
        // An email reply quotes its lines with `>`.
        self.rest = self.rest.trim_start_matches(|c| is_separator(c) || c == '>');
        let (is_blank, tokens_before) = (self.rest.starts_with('\n'), self.tokens.len());
        if self.rest.starts_with(['%', ';']) {
            self.rest = self.line_end();
        }
        while !self.rest.is_empty() && !self.rest.starts_with('\n') {
            self.item()?;
        }
        self.rest = self.rest.strip_prefix('\n').unwrap_or(self.rest);
        // A line with only a comment must not count as blank, since a blank line can separate two games.
        if is_blank || self.tokens.len() > tokens_before {
            self.tokens.push(Token { kind: Kind::LineEnd, text: "" });
        }
        Ok(())
    }

    fn item(&mut self) -> Result<(), ImportError> {
        let (text, unmarked) = (self.rest, after_marks(self.rest));
        if text.strip_prefix(is_space).is_some_and(|rest| rest.starts_with(';')) {
            self.comment_to_line_end();
        } else if let Some(rest) = text.strip_prefix(|c| is_separator(c) || c == ';') {
            self.rest = rest;
        } else if text.starts_with(['{', '(']) {
            self.brackets()?;
        } else if let Some((name, value)) = tags::open(text) {
            let (value, rest) = tags::close(value).ok_or_else(|| self.unclosed())?;
            self.tokens.push(Token { kind: Kind::Tag(name), text: value });
            self.rest = rest;
        } else if let Some((kind, rest)) = notation::scan(text) {
            self.push(kind, rest);
        } else if unmarked.len() < text.len() && at_word_end(unmarked) {
            self.rest = unmarked;
        } else {
            self.word();
        }
        Ok(())
    }

    fn brackets(&mut self) -> Result<(), ImportError> {
        match brackets::skip(self.rest, !self.in_prose) {
            Ok(rest) => self.rest = rest,
            Err(SkipError::Unclosed) if self.in_prose => self.word(),
            Err(SkipError::Unclosed) => return Err(self.unclosed()),
            Err(SkipError::TooDeep) => {
                return Err(ImportError::TooDeep { line: self.line_number(), limit: MAX_NESTING });
            }
        }
        Ok(())
    }

    /// Skips PGN's `; comment`. If it holds only notation, the semicolon may have been meant to separate
    /// moves, so it becomes a garbled token and is refused.
    fn comment_to_line_end(&mut self) {
        let end = self.line_end();
        let mut words = self.up_to(end).split(ends_word).filter(|word| !word.is_empty()).peekable();
        if words.peek().is_some() && words.all(|word| notation::scan(word).is_some()) {
            self.push(Kind::Garbled, end);
        }
        self.rest = end;
    }

    fn word(&mut self) {
        let (kind, rest) = word::scan(self.rest);
        self.push(kind, rest);
        self.in_prose = true;
    }

    fn push(&mut self, kind: Kind<'a>, rest: &'a str) {
        self.tokens.push(Token { kind, text: self.up_to(rest).trim_matches(is_space) });
        self.rest = rest;
    }

    fn up_to(&self, rest: &str) -> &'a str {
        &self.rest[..self.rest.len() - rest.len()]
    }

    fn line_end(&self) -> &'a str {
        self.rest.trim_start_matches(|c| c != '\n')
    }

    fn line_number(&self) -> usize {
        self.text[..self.text.len() - self.rest.len()].matches('\n').count() + 1
    }

    fn unclosed(&self) -> ImportError {
        ImportError::Unclosed { line: self.line_number(), bracket: self.rest.chars().next().unwrap_or('(') }
    }
}

/// Turns each integer that stands before a move like `d7` into a move number. Other integers stay PlayOK
/// points.
fn mark_bare_numbers(tokens: &mut [Token]) {
    let mut before_letters = false;
    for token in tokens.iter_mut().rev().filter(|token| token.kind != Kind::LineEnd) {
        if let Some(value) = token.integer().filter(|_| before_letters) {
            token.kind = Kind::Number(value, Numbering::Bare);
        }
        before_letters = token.is_lettered_move();
    }
}
