//! The kinds of character that mail programs and word processors put into pasted text.

/// Any space within a line, including no-break and zero-width ones.
pub fn is_space(c: char) -> bool {
    c != '\n' && c.is_whitespace() || matches!(c, '\u{200B}' | '\u{200E}' | '\u{2060}' | '\u{FEFF}')
}

/// A hyphen, or whatever a word processor made of one.
pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// A character that may stand between moves, and is ignored.
pub fn is_separator(c: char) -> bool {
    is_space(c) || matches!(c, ',' | '|' | '"' | '“' | '”' | '„' | '`')
}

/// `text` with every line break and control character replaced by a space.
pub fn one_line(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|c| if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') { ' ' } else { c })
}

/// The start of `text`, on one line and short enough to quote in a message.
#[cfg(not(target_family = "wasm"))]
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    let ellipsis = text.chars().nth(LENGTH).map(|_| '…');
    one_line(text).take(LENGTH).chain(ellipsis).collect()
}
