//! The kinds of character that mail programs and word processors put into pasted text.

/// Space within a line, the hard and the invisible kinds included.
pub fn is_space(c: char) -> bool {
    c != '\n' && c.is_whitespace() || matches!(c, '\u{200B}' | '\u{200E}' | '\u{2060}' | '\u{FEFF}')
}

/// A hyphen, or whatever a word processor made of one.
pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// What may stand between moves and means nothing.
pub fn is_separator(c: char) -> bool {
    is_space(c) || matches!(c, ',' | '|' | '"' | '“' | '”' | '„' | '`')
}

/// `text` with a space for each character that would break a line or steer a terminal.
pub fn one_line(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|c| if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') { ' ' } else { c })
}

/// The start of `text`, fit to quote in a message.
#[cfg(not(target_family = "wasm"))]
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    let ellipsis = text.chars().nth(LENGTH).map(|_| '…');
    one_line(text).take(LENGTH).chain(ellipsis).collect()
}
