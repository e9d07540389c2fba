//! Tag pairs: `[White "Ada"]`.

use super::text::{is_space, one_line};

const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '«', '»'];
/// These tags are read even without quotes around their value, since skipping one would change the game.
const QUOTES_OPTIONAL: [&str; 3] = ["variant", "rules", "fen"];

/// One tag as a line of PGN, with its value escaped.
pub fn write(name: &str, value: &str) -> String {
    let value = one_line(value).collect::<String>().replace('\\', r"\\").replace('"', "\\\"");
    format!("[{name} \"{value}\"]\n")
}

/// If `text` opens a tag: its name, and the text from its value on.
pub fn open(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start_matches(is_space);
    let (name, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?);
    let rest = rest.trim_start_matches(|c| is_space(c) || c == ':');
    let quotes_optional =
        QUOTES_OPTIONAL.iter().any(|quotes_optional| name.eq_ignore_ascii_case(quotes_optional))
            && !rest.starts_with(']');
    (quotes_optional || !name.is_empty() && rest.starts_with(is_quote)).then_some((name, rest))
}

/// Reads the rest of a tag after [`open`]: its value, still escaped, and the text after the `]`.
pub fn close(text: &str) -> Option<(&str, &str)> {
    let Some(quoted) = text.strip_prefix(is_quote) else {
        let (value, rest) = text.split_at(text.find([']', '\n'])?);
        return Some((value, rest.strip_prefix(']')?));
    };
    // If a straight quote opened the value, curly ones are part of it.
    let closes = |c| if text.starts_with('"') { c == '"' } else { is_quote(c) };
    let mut escaped = false;
    for (at, c) in quoted.char_indices().take_while(|&(_, c)| c != '\n') {
        if !escaped
            && closes(c)
            && let Some(rest) = quoted[at + c.len_utf8()..].trim_start_matches(is_space).strip_prefix(']')
        {
            return Some((&quoted[..at], rest));
        }
        escaped = !escaped && c == '\\';
    }
    None
}

fn is_quote(c: char) -> bool {
    c == '"' || CURLY_QUOTES.contains(&c)
}
