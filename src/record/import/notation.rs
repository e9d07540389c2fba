//! Scans move numbers, moves and results, in every spelling that is accepted.
//!
//! Each function reads one thing from the start of a text, and returns it with the remaining text.

use super::token::{Kind, Numbering, WrittenPoint};
use crate::record::GameResult;
use crate::record::text::{is_dash, is_separator, is_space};

type Scan<'a, T> = Option<(T, &'a str)>;

/// The notation at the start of `text`. It must end where a word could, so `a12` is not `a1`.
pub fn scan(text: &str) -> Scan<'_, Kind<'static>> {
    result(text).or_else(|| number(text)).or_else(|| removal(text)).or_else(|| step(text))
}

/// The text after GoldToken's `Place to`.
pub fn after_place_to(text: &str) -> Option<&str> {
    let text = keyword(text, "place")?.trim_start_matches(is_blank);
    Some(keyword(text, "to")?.trim_start_matches(is_space))
}

/// Skips an annotation such as `!?`, `$3` or `resigns` at the start of `text`, if there is one.
pub fn after_marks(text: &str) -> &str {
    let text = text.trim_start_matches(['!', '?', '+', '#', '‼', '⁉']);
    let glyph = text.strip_prefix('$').and_then(integer).map(|(_, rest)| rest);
    glyph.or_else(|| keyword(text, "resigns")).or_else(|| keyword(text, "resigned")).unwrap_or(text)
}

pub fn ends_word(c: char) -> bool {
    is_separator(c) || matches!(c, '\n' | ';' | '{' | '(' | '[' | '$')
}

pub fn at_word_end(text: &str) -> bool {
    text.chars().next().is_none_or(ends_word)
}

fn result(text: &str) -> Scan<'_, Kind<'static>> {
    let pair = |light, dark| dash(text.strip_prefix(light)?)?.strip_prefix(dark);
    let (result, rest) = [
        (Some(GameResult::LightWon), pair("1", "0")),
        (Some(GameResult::DarkWon), pair("0", "1")),
        (Some(GameResult::Drawn), pair("1/2", "1/2").or_else(|| pair("½", "½"))),
        (None, text.strip_prefix('*')),
    ]
    .into_iter()
    .find_map(|(result, rest)| Some((result, rest?)))?;
    let rest = rest.strip_prefix('.').unwrap_or(rest);
    at_word_end(rest).then_some((Kind::Result(result), rest))
}

fn number(text: &str) -> Scan<'_, Kind<'static>> {
    let (value, rest) = integer(text)?;
    let dotted = rest.strip_prefix(['.', ')']);
    let resumed = [Some(rest), dotted].into_iter().flatten().find_map(|rest| {
        let rest = rest.trim_start_matches(is_space);
        rest.strip_prefix("..").or(rest.strip_prefix('…')).map(|rest| rest.trim_start_matches('.'))
    });
    let (numbering, rest) = match resumed {
        Some(rest) => (Numbering::Resumed, rest),
        None => (Numbering::Dotted, dotted?),
    };
    (at_word_end(rest) || step(rest).is_some()).then_some((Kind::Number(value, numbering), rest))
}

fn step(text: &str) -> Scan<'_, Kind<'static>> {
    let (first, rest) = point(after_place_to(text).unwrap_or(text))?;
    let (kind, rest) = match dash(rest).and_then(point) {
        Some((to, rest)) => (Kind::Move { from: Some(first), to }, rest),
        None => (Kind::Move { from: None, to: first }, rest),
    };
    let rest = if removal(rest).is_some() { rest } else { finish(first, rest)? };
    Some((kind, rest))
}

fn removal(text: &str) -> Scan<'_, Kind<'static>> {
    let rest = ["x", "×", "takes", "take"].into_iter().find_map(|word| keyword(text, word))?;
    let (taken, rest) = point(rest.trim_start_matches(is_blank))?;
    Some((Kind::Removal(taken), finish(taken, rest)?))
}

/// Skips the annotations and the full stop that may follow a move, and requires the word to end there. A
/// PlayOK point may have no full stop, since that would make it a move number or a date.
fn finish(last: WrittenPoint, text: &str) -> Option<&str> {
    let rest = after_marks(text);
    let rest = rest.strip_prefix('.').filter(|_| matches!(last, WrittenPoint::Lettered(_))).unwrap_or(rest);
    at_word_end(rest).then_some(rest)
}

fn point(text: &str) -> Scan<'_, WrittenPoint> {
    if let Some((value, rest)) = integer(text) {
        return Some((WrittenPoint::Numbered(value), rest));
    }
    let (name, rest) = text.split_at_checked(2)?;
    Some((WrittenPoint::Lettered(name.to_ascii_lowercase().parse().ok()?), rest))
}

/// Skips a dash or an arrow. A line break may follow it but not precede it, since a dash at the start of a
/// line is a bullet.
fn dash(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(is_space).strip_prefix(|c| is_dash(c) || c == '→')?;
    Some(rest.strip_prefix('>').unwrap_or(rest).trim_start_matches(is_blank))
}

/// Reads at most three digits, so that a year is not taken for a move number. The no-mill rule keeps real
/// ones that short.
fn integer(text: &str) -> Scan<'_, u16> {
    let (digits, rest) = text.split_at(text.bytes().take(3).take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

fn keyword<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

fn is_blank(c: char) -> bool {
    c == '\n' || is_space(c)
}
