//! Classifies text that is not notation: an ordinary word, a position, or a mistyped move.

use super::notation::{after_place_to, ends_word};
use super::token::Kind;
use crate::record::text::is_separator;

/// The kind of token that `text` begins with, and the remaining text. It always consumes at least one
/// character.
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

/// Whether `word` looks like the first field of a position, allowing two wrong characters.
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

/// Whether `word` starts with a point's name, or with a move number joined to letters, as in `2.hello`.
fn begins_like_a_move(word: &str) -> bool {
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_number = after_digits.strip_prefix(['.', ':', ')']).filter(|_| after_digits.len() < word.len());
    matches!(word.as_bytes(), [b'a'..=b'g' | b'A'..=b'G', b'1'..=b'7', ..])
        || after_number.is_some_and(|rest| rest.starts_with(char::is_alphabetic))
}

/// Whether `word` could be a mistyped move. It must be short, have a digit or start with a file's letter, and
/// not look like a real word, a year or a time.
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
