//! Comments and variations, which are skipped.

use crate::record::MAX_NESTING;

pub enum SkipError {
    Unclosed,
    TooDeep,
}

/// The text after the `{comment}` or `(variation)` that `text` begins with.
///
/// Unlike in PGN, braces nest. Otherwise a comment left open would run to the end of the next one,
/// and take the moves between them with it.
pub fn skip(text: &str, may_span_lines: bool) -> Result<&str, SkipError> {
    let (mut comments, mut variations) = (0_usize, 0_usize);
    for (at, c) in text.char_indices() {
        match c {
            '{' => comments += 1,
            '}' if comments > 0 => comments -= 1,
            '(' if comments == 0 => variations += 1,
            ')' if comments == 0 => variations = variations.saturating_sub(1),
            '\n' if !may_span_lines => break,
            _ => continue,
        }
        match comments + variations {
            0 => return Ok(&text[at + 1..]),
            depth if depth > MAX_NESTING => return Err(SkipError::TooDeep),
            _ => {}
        }
    }
    Err(SkipError::Unclosed)
}
