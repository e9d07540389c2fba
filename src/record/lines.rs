//! Telling a line of moves from prose, which may mention moves too.

use super::token::{Kind, Token, count_moves};

/// A sentence needs this many moves to count as a game. With fewer, it only mentions them.
pub const MIN_MOVES_IN_PROSE: usize = 3;

pub enum Line<'a> {
    Blank,
    /// Its name and its value. A position on a line of its own is the tag `fen`.
    Tag(&'a str, &'a str),
    /// Notation and nothing else.
    Moves(&'a [Token<'a>]),
    /// A game that starts inside a sentence. `moves` is the part of the `whole` line to replay, and any word
    /// within that part will be refused.
    Embedded {
        moves: &'a [Token<'a>],
        whole: &'a [Token<'a>],
    },
    /// Either prose or damaged moves. It is skipped only where no move could belong.
    Doubtful(&'a [Token<'a>]),
    Prose(&'a [Token<'a>]),
}

/// Splits the tokens into lines and classifies each. A tag or a position counts as a line of its own, and a
/// result ends a line.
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
    match tokens {
        [] => Line::Blank,
        [Token { kind: Kind::Tag(name), text: value, .. }] => Line::Tag(name, value),
        [Token { kind: Kind::Position, text, .. }] => Line::Tag("fen", text),
        _ if tokens.iter().all(Token::is_notation) => Line::Moves(tokens),
        _ => match embedded_moves(tokens) {
            Some(moves) => Line::Embedded { moves, whole: tokens },
            None if might_hold_moves(tokens) => Line::Doubtful(tokens),
            None => Line::Prose(tokens),
        },
    }
}

/// The part of a mixed line that is a game, if there is one. A closing remark is cut off, unless it could
/// hold more moves.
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

/// The index at which a game starts: at a `1.` before a move, or at a run of moves that follows a colon or
/// begins the line.
fn start_of_game(tokens: &[Token]) -> Option<usize> {
    if let Some(at) = tokens.windows(2).position(|pair| pair[0].is_number() && pair[1].is_move()) {
        // If the first move is damaged, the number found is a later one, so look for `1.` at the start of the
        // line too.
        return [at, 0].into_iter().find(|&at| tokens[at].is_first_number());
    }
    let at = tokens.iter().position(Token::is_lettered_move)?;
    let is_introduced = tokens[..at].last().is_none_or(|token| token.text.ends_with(':'));
    (is_introduced && tokens.get(at..at + MIN_MOVES_IN_PROSE)?.iter().all(Token::is_notation)).then_some(at)
}

/// Whether a line that is not all notation could be moves with a typing error, and so is unsafe to skip.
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

/// Whether the tokens read as a remark. That takes two words, since a single one could be a mistyped move.
fn is_sentence(tokens: &[Token]) -> bool {
    let words = || tokens.iter().filter(|token| token.kind == Kind::Word);
    words().count() >= 2 && words().any(|word| word.text.chars().filter(|c| c.is_alphabetic()).count() >= 3)
}

/// Whether a token is garbled, or too short to be a remark: `zz`, but not `Hi` or `OK`.
fn is_fragment(token: &Token) -> bool {
    token.kind == Kind::Garbled || token.text.len() <= 2 && token.text.starts_with(char::is_lowercase)
}

/// Whether a token looks like a mistyped point: `d9` or `Place to dl`, but not `do`, `by` or `2nd`.
fn is_garbled_point(token: &Token) -> bool {
    token.kind == Kind::Garbled
        && token.text.starts_with(char::is_alphabetic)
        && token.text.contains(|c: char| c.is_numeric() || c.is_whitespace())
}
