//! Bytes to text, whichever way an editor saved them.

/// What Windows-1252 has where Latin-1 has control codes, from 0x80. Its dashes and quotes are here.
const WINDOWS_EXTRAS: &str = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";

/// The text, with `\n` ending every line; `None` for a file that is not text.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let zeros_from = |start| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // A record is mostly ASCII, so in UTF-16 most of its high bytes are zero.
        _ if zeros_from(1) > zeros_from(0) + bytes.len() / 8 => utf16(bytes, u16::from_le_bytes),
        _ if zeros_from(0) > zeros_from(1) + bytes.len() / 8 => utf16(bytes, u16::from_be_bytes),
        _ => utf8_or_windows(bytes),
    };
    let text = text.trim_end_matches(['\0', '\x1A']);
    let line_ends = ['\r', '\x0B', '\x0C', '\u{85}', '\u{2028}', '\u{2029}'];
    (!text.contains('\0')).then(|| text.replace("\r\n", "\n").replace(line_ends, "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::from_utf16_lossy(&pairs.iter().copied().map(unit).collect::<Vec<_>>());
    // A file cut in mid-character must not pass for a whole one; a line end that a tool added may.
    if !matches!(odd_byte, [] | [b'\n' | 0]) {
        text.push(char::REPLACEMENT_CHARACTER);
    }
    text
}

/// Decides byte by byte, since a file of several games may have been joined from both kinds.
fn utf8_or_windows(bytes: &[u8]) -> String {
    let windows = |&byte: &u8| match byte {
        0x80..0xA0 => WINDOWS_EXTRAS.chars().nth(usize::from(byte - 0x80)),
        _ => Some(char::from(byte)),
    };
    let chunks = bytes.utf8_chunks();
    chunks.flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().filter_map(windows))).collect()
}
