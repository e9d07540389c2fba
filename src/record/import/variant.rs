//! Which rules a record is played by.

use crate::Rules;
use crate::record::ImportError;
use crate::record::export::title;
use crate::record::text::{excerpt, is_dash};

/// Other games whose records look like ours. Prose is searched only for these names, whereas a tag is refused
/// for any unknown one.
const UNSUPPORTED: [&str; 5] = ["laskermorris", "morabaraba", "dooz", "tenmensmorris", "russianmill"];

/// Combines the caller's `wanted` rules with the `names` in the record. All must mean the same game, and the
/// first decides options such as flying.
pub fn resolve(
    wanted: Option<Rules>,
    names: impl IntoIterator<Item = String>,
) -> Result<Option<Rules>, ImportError> {
    names.into_iter().try_fold(wanted, |wanted, name| {
        let named = look_up(&name).ok_or_else(|| ImportError::UnknownVariant { name: excerpt(&name) })?;
        match wanted {
            Some(wanted) if title(wanted) != title(named) => Err(ImportError::OtherRules { named, wanted }),
            _ => Ok(wanted.or(Some(named))),
        }
    })
}

/// The variant that a line of prose names. An unsupported one counts anywhere in the line, since a needless
/// refusal is better than a wrong game. One of ours counts only as a title, as in `Variant: Twelve Men's
/// Morris`.
pub fn heading(words: &[&str]) -> Option<String> {
    let phrase = |words: &[&str]| words.join(" ").trim_matches(|c: char| c.is_ascii_punctuation()).to_owned();
    let mut phrases = (1..=3).flat_map(|length| words.windows(length)).map(phrase);
    phrases.find(|phrase| UNSUPPORTED.contains(&key(phrase).as_str())).or_else(|| {
        let line = words.join(" ");
        let mut titles = line.split(|c| c == ':' || is_dash(c)).map(str::trim);
        titles.find(|title| key(title).ends_with("morris") && look_up(title).is_some()).map(str::to_owned)
    })
}

fn look_up(name: &str) -> Option<Rules> {
    let wanted = key(name);
    let spellings = |rules: Rules| {
        let men = rules.men();
        [key(rules.name()), key(title(rules)), format!("{men}mensmorris"), format!("standard{men}mm")]
    };
    Rules::ALL.iter().copied().find(|&rules| spellings(rules).contains(&wanted))
}

/// A name without its letter case, spaces and punctuation.
fn key(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect()
}
