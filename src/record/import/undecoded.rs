//! Keeps bytes that did not decode, such as a Latin-1 file's accents, from changing what is imported.

use super::token::{Kind, Token};
use super::{notation, word};
use crate::record::ImportError;

/// For a text with undecoded bytes: refuses it if they may be part of the game, and otherwise leaves
/// out the names that cannot be trusted.
pub fn screen(tokens: &mut [Token]) -> Result<(), ImportError> {
    for token in tokens {
        let is_tag = |wanted| matches!(token.kind, Kind::Tag(name) if name.eq_ignore_ascii_case(wanted));
        if is_tag("white") || is_tag("black") {
            // Even a name that decoded may be wrong: `ß“` in Windows-1252 is also valid UTF-8.
            if !token.text.is_ascii() {
                token.text = "";
            }
        } else if (is_tag("fen") || is_tag("result") || !matches!(token.kind, Kind::Tag(_)))
            && may_hide_notation(token.text)
        {
            return Err(ImportError::NotUtf8);
        }
    }
    Ok(())
}

/// Whether undecoded bytes touch a move, number or result, as `×` or a hard space would, or may have
/// been a draw's `½–½` or the `…` that a word processor makes of three empty points.
fn may_hide_notation(text: &str) -> bool {
    let is_notation = |part: &str| notation::scan(part).is_some() || word::is_board(part);
    let is_draw = matches!(text, "\u{FFFD}-\u{FFFD}" | "\u{FFFD}\u{FFFD}\u{FFFD}");
    text.contains(char::REPLACEMENT_CHARACTER)
        && (is_draw
            || text.split([char::REPLACEMENT_CHARACTER, ' ']).any(is_notation)
            || word::is_board(&text.replace(char::REPLACEMENT_CHARACTER, "…")))
}
