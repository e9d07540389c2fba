//! Turning a file's bytes into text.

const LINE_ENDS: [char; 6] = ['\r', '\x0B', '\x0C', '\u{85}', '\u{2028}', '\u{2029}'];

/// Reads UTF-8, or UTF-16 after a byte-order mark, and ends every line with `\n`.
///
/// Bytes that do not decode become U+FFFD. `None` if there is a NUL inside, which no text has.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // Some programs end a file with NULs or with DOS's end-of-file mark.
    let text = text.trim_end_matches(['\0', '\x1A']);
    (!text.contains('\0')).then(|| text.replace("\r\n", "\n").replace(LINE_ENDS, "\n"))
}
