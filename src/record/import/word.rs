//! What is not notation: a word, a position, or a move gone wrong.

use super::notation::{after_place_to, ends_word};
use super::token::Kind;
use crate::record::text::is_separator;

/// What `text` begins with, and the text after it. That is one character at least.
pub fn scan(text: &str) -> (Kind<'static>, &str) {
    if let Some((point, rest)) = after_place_to(text).map(split_word)
        && point.len() <= 3
    {
        return (Kind::Garbled, rest);
    }
    let (_, rest) = split_word(text.strip_prefix(|_| true).unwrap_or(text));
    match &text[..text.len() - rest.len()] {
        word if is_board(word) || labels_unknown_position(word, rest) => {
            (Kind::Position, rest.trim_start_matches(|c| c != '\n'))
        }
        word if begins_like_a_move(word) || resembles_a_move(word) => (Kind::Garbled, rest),
        _ => (Kind::Word, rest),
    }
}

/// Whether `word` is meant as a position's first field, give or take a slip or two.
pub fn is_board(word: &str) -> bool {
    let strays = word.chars().filter(|&c| !"/.…LDld*O@o".contains(c)).count();
    word.len() >= 9 && word.contains('/') && strays <= 2
}

/// Whether this is `FEN:` before a board in a form that is not read. Skipping that as prose would play the
/// moves from the empty board.
fn labels_unknown_position(word: &str, rest: &str) -> bool {
    word.eq_ignore_ascii_case("fen:") && {
        let (board, _) = split_word(rest.trim_start_matches(is_separator));
        board.len() >= 9 && board.contains(['/', '.']) && !is_board(board)
    }
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(ends_word).unwrap_or(text.len()))
}

/// Whether it starts with a point's name, or with a move number that clings to letters.
fn begins_like_a_move(word: &str) -> bool {
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_number = after_digits.strip_prefix(['.', ':', ')']).filter(|_| after_digits.len() < word.len());
    matches!(word.as_bytes(), [b'a'..=b'g' | b'A'..=b'G', b'1'..=b'7', ..])
        || after_number.is_some_and(|rest| rest.starts_with(char::is_alphabetic))
}

/// Whether it is short, holds no syllable, year or time, and has a digit or starts like a point.
fn resembles_a_move(word: &str) -> bool {
    let has_run =
        |length, of: fn(char) -> bool| word.split(|c| !of(c)).any(|run| run.chars().count() >= length);
    let is_something_else = word.len() > 16
        || word.contains([':', '/'])
        || has_run(3, |c| c.is_alphabetic() && !c.eq_ignore_ascii_case(&'x'))
        || has_run(4, char::is_numeric);
    let starts_with_a_file = word.starts_with(|c: char| matches!(c.to_ascii_lowercase(), 'a'..='g'));
    !is_something_else && (starts_with_a_file || word.contains(char::is_numeric))
}
