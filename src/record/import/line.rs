//! Telling a line of moves from prose, which may mention moves too.

use super::token::{Kind, Token, count_moves};

/// With fewer moves than this, a sentence is only talking about a game.
pub const MIN_MOVES_IN_PROSE: usize = 3;

pub enum Line<'a> {
    Blank,
    Tag {
        name: &'a str,
        value: &'a str,
    },
    Position(&'a str),
    /// Notation and nothing else.
    Moves(&'a [Token<'a>]),
    /// A game's first moves, taken out of a sentence. A word left among them will be refused.
    Embedded {
        moves: &'a [Token<'a>],
        whole: &'a [Token<'a>],
    },
    /// Either prose or damaged moves, so it is skipped only where no move can be.
    Doubtful(&'a [Token<'a>]),
    Prose(&'a [Token<'a>]),
}

/// A tag or a position counts as a line of its own, and a result ends one.
pub fn lines<'a>(tokens: &'a [Token<'a>]) -> impl Iterator<Item = Line<'a>> {
    let stands_alone = |token: &Token| matches!(token.kind, Kind::Tag(_) | Kind::Position);
    tokens
        .chunk_by(move |a, b| {
            !(a.kind == Kind::LineEnd || a.is_result() || stands_alone(a) || stands_alone(b))
        })
        .map(|line| match line {
            [tokens @ .., Token { kind: Kind::LineEnd, .. }] | tokens => classify(tokens),
        })
}

fn classify<'a>(tokens: &'a [Token<'a>]) -> Line<'a> {
    match *tokens {
        [] => Line::Blank,
        [Token { kind: Kind::Tag(name), text: value }] => Line::Tag { name, value },
        [Token { kind: Kind::Position, text }] => Line::Position(text),
        _ if tokens.iter().all(Token::is_notation) => Line::Moves(tokens),
        _ => match embedded_moves(tokens) {
            Some(moves) => Line::Embedded { moves, whole: tokens },
            None if might_hold_moves(tokens) => Line::Doubtful(tokens),
            None => Line::Prose(tokens),
        },
    }
}

fn embedded_moves<'a>(tokens: &'a [Token<'a>]) -> Option<&'a [Token<'a>]> {
    let rest = &tokens[start_of_game(tokens)?..];
    let (moves, tail) = rest.split_at(rest.iter().take_while(|token| token.is_notation()).count());
    if !is_sentence(tail) {
        return Some(rest);
    }
    let goes_on =
        is_fragment(&tail[0]) || tail.iter().any(|token| token.is_notation() || is_garbled_point(token));
    (count_moves(rest) >= MIN_MOVES_IN_PROSE).then_some(if goes_on { rest } else { moves })
}

/// Where `1.` stands before a move, or a row of moves follows a colon or begins the line.
fn start_of_game(tokens: &[Token]) -> Option<usize> {
    if let Some(at) = tokens.windows(2).position(|pair| pair[0].is_number() && pair[1].is_move()) {
        // If the very first move is damaged, only the line's start shows the `1.`.
        return [at, 0].into_iter().find(|&at| tokens[at].is_first_number());
    }
    let at = tokens.iter().position(Token::is_lettered_move)?;
    let is_introduced = tokens[..at].last().is_none_or(|token| token.text.ends_with(':'));
    (is_introduced && tokens.get(at..at + MIN_MOVES_IN_PROSE)?.iter().all(Token::is_notation)).then_some(at)
}

fn might_hold_moves(tokens: &[Token]) -> bool {
    let [first, .., last] = tokens else { return tokens.iter().any(is_fragment) };
    let words = tokens.iter().filter(|token| token.kind == Kind::Word).count();
    let names_a_point = |token: &Token| token.is_lettered_move() || is_garbled_point(token);
    let starts_like_moves = match first.integer() {
        Some(_) => tokens.iter().any(names_a_point),
        None => {
            first.is_notation()
                || is_garbled_point(first)
                || matches!(tokens, [a, b] if is_fragment(a) && is_fragment(b))
        }
    };
    let has_a_row = tokens.windows(2).any(|pair| match pair[0].kind {
        Kind::Number(..) => pair[1].is_move(),
        _ => pair[0].is_lettered_move() && pair[1].is_notation() && !pair[1].is_result(),
    });
    let is_garbled_finish = first.kind == Kind::Garbled && last.is_result();
    let has_few_words = count_moves(tokens) > words || words <= 2 && names_a_point(last);
    starts_like_moves || has_a_row || is_garbled_finish || has_few_words
}

/// Two words at least, since one alone could stand in a move's place.
fn is_sentence(tokens: &[Token]) -> bool {
    let words = || tokens.iter().filter(|token| token.kind == Kind::Word);
    words().count() >= 2 && words().any(|word| word.text.chars().filter(|c| c.is_alphabetic()).count() >= 3)
}

/// Garbled, or too slight to be a remark: `zz`, but not `Hi` or `OK`.
fn is_fragment(token: &Token) -> bool {
    token.kind == Kind::Garbled || token.text.len() <= 2 && token.text.starts_with(char::is_lowercase)
}

/// `d9` or `Place to dl`, but not `do`, `by` or `2nd`.
fn is_garbled_point(token: &Token) -> bool {
    token.kind == Kind::Garbled
        && token.text.starts_with(char::is_alphabetic)
        && token.text.contains(|c: char| c.is_numeric() || c.is_whitespace())
}
