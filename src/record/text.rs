//! What mail programs, word processors and East Asian keyboards do to pasted text.

/// The character that was meant. Tokens are matched in a text of these, and quoted from the original.
pub fn plain(c: char) -> char {
    match c {
        '\n' => c,
        '\u{200B}' | '\u{200E}' | '\u{2060}' | '\u{FEFF}' => ' ',
        _ if c.is_whitespace() => ' ',
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '→' => '-',
        '×' => 'x',
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c).to_ascii_lowercase(),
        _ => c.to_ascii_lowercase(),
    }
}

/// A plain character that may stand between moves, and is ignored.
pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | ',' | '|' | '"' | '“' | '”' | '„' | '`')
}

/// `text` with every line break and control character replaced by a space.
pub fn one_line(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|c| if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') { ' ' } else { c })
}

/// The start of `text`, on one line and short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    one_line(text).take(LENGTH).chain(text.chars().nth(LENGTH).map(|_| '…')).collect()
}
