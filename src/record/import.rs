//! From a text to the record of one of its games.

use super::drafts::{Draft, drafts};
use super::text::plain;
use super::token::{Kind, Token, count_moves};
use super::{
    Date, GameResult, ImportError, MAX_GAMES, MAX_NAME, Record, Summary, lines, read_position, replay,
    tokenizer, variant,
};
use crate::{BySide, Outcome, Reason, Rules, Side};

/// The tags that a record's own fields always stand for.
const READ_TAGS: [&str; 7] = ["white", "black", "result", "variant", "rules", "setup", "fen"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub record: Record,
    /// Neither the record nor the caller named the rules, so it was read as Nine.
    pub rules_assumed: bool,
    /// The record has a `Rules` tag, which names the switches too.
    pub names_switches: bool,
}

/// Reads a game, or a position as a game without moves.
///
/// `rules` applies if the record names none. If the record names the same game, `rules` still decides options
/// such as flying. `game` picks one of several, counting from 1.
#[cfg(not(target_family = "wasm"))]
pub fn import(bytes: &[u8], rules: Option<Rules>, game: Option<usize>) -> Result<Imported, ImportError> {
    if bytes.len() > super::MAX_BYTES {
        return Err(ImportError::TooLarge { limit: super::MAX_BYTES });
    }
    import_text(&decode(bytes).ok_or(ImportError::NotUtf8)?, rules, game)
}

/// Reads UTF-8, or UTF-16 after a byte-order mark, and ends every line with `\n`. Bytes that do not decode become
/// U+FFFD. `None` if there is a NUL inside, which no text has.
#[cfg(not(target_family = "wasm"))]
pub fn decode(bytes: &[u8]) -> Option<String> {
    const LINE_ENDS: [char; 6] = ['\r', '\x0B', '\x0C', '\u{85}', '\u{2028}', '\u{2029}'];
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // Some programs end a file with NULs or with DOS's end-of-file mark.
    let text = text.trim_end_matches(['\0', '\x1A']);
    (!text.contains('\0')).then(|| text.replace("\r\n", "\n").replace(LINE_ENDS, "\n"))
}

/// As [`import`], for a text of any length that is decoded already.
pub fn import_text(text: &str, rules: Option<Rules>, game: Option<usize>) -> Result<Imported, ImportError> {
    let mut tokens = tokenizer::tokens(text)?;
    if text.contains(char::REPLACEMENT_CHARACTER) {
        tokens.iter_mut().try_for_each(screen_undecoded)?;
    }
    let drafts = drafts(lines::lines(&tokens));
    match (&drafts[..], game) {
        ([], _) => Err(ImportError::NoGame),
        _ if drafts.len() > MAX_GAMES => Err(ImportError::TooManyGames { limit: MAX_GAMES }),
        ([only], None) => read(only, rules),
        (_, None) => Err(ImportError::SeveralGames { games: drafts.iter().map(summary).collect() }),
        (_, Some(chosen)) => {
            let draft = chosen.checked_sub(1).and_then(|index| drafts.get(index));
            read(draft.ok_or(ImportError::NoSuchGame { chosen, count: drafts.len() })?, rules)
        }
    }
}

/// Keeps bytes that did not decode, such as a Latin-1 file's accents, from changing what is imported.
fn screen_undecoded(token: &mut Token) -> Result<(), ImportError> {
    const LOST: char = char::REPLACEMENT_CHARACTER;
    let is_tag = |wanted: [&str; 2]| matches!(token.kind, Kind::Tag(name) if wanted.contains(&&*name.to_ascii_lowercase()));
    let text: String = token.text.chars().map(plain).collect();
    // They may have been a `×` or a hard space beside notation, a draw's `½–½`, or the `…` of three empty points.
    let hides_notation =
        text.split([LOST, ' ']).any(|part| tokenizer::is_notation(part) || tokenizer::is_board(part))
            || matches!(&*text, "\u{FFFD}-\u{FFFD}" | "\u{FFFD}\u{FFFD}\u{FFFD}")
            || tokenizer::is_board(&text.replace(LOST, "…"));
    if text.contains(LOST)
        && hides_notation
        && (is_tag(["fen", "result"]) || !matches!(token.kind, Kind::Tag(_)))
    {
        return Err(ImportError::NotUtf8);
    }
    // Even a name that decoded may be wrong: `ß“` in Windows-1252 is also valid UTF-8.
    if is_tag(["white", "black"]) && !text.is_ascii() {
        token.text.clear();
    }
    Ok(())
}

fn summary(draft: &Draft) -> Summary {
    let name = |tag| draft.tag(tag).map(|name| name.chars().take(MAX_NAME).collect());
    Summary {
        names: BySide::new(name("white"), name("black")),
        date: draft.tag("date").and_then(|date| Date::read(&date)),
        result: results(draft).first().copied(),
        moves: count_moves(&draft.tokens),
    }
}

/// The result in the tag and the one after the moves, where they are given.
fn results(draft: &Draft) -> Vec<GameResult> {
    let tag = draft.tag("result").unwrap_or_default();
    let tagged = tokenizer::tokens(&tag).unwrap_or_default();
    let result = |token: &Token| if let Kind::Result(result) = token.kind { result } else { None };
    tagged.first().and_then(result).into_iter().chain(draft.tokens.last().and_then(result)).collect()
}

fn read(draft: &Draft, wanted: Option<Rules>) -> Result<Imported, ImportError> {
    let named =
        match variant::resolve(wanted, [draft.tag("rules"), draft.tag("variant")].into_iter().flatten())? {
            None => variant::resolve(None, draft.heading())?,
            named => named,
        };
    let rules = named.unwrap_or_default();
    let start = match draft.tag("fen") {
        None if draft.tokens.is_empty() => return Err(ImportError::NoGame),
        None if draft.tag("setup").is_none_or(|flag| flag != "1") => rules.start(),
        text => read_position(&text.unwrap_or_default(), rules)?,
    };
    let tree = replay::replay(start, &draft.tokens)?;
    let (Summary { names, date, result, .. }, board) = (summary(draft), tree.game().outcome());
    let termination = draft.tag("termination").and_then(|text| text.to_lowercase().parse().ok());
    let ending = ending(board, termination, &results(draft))?;

    let is_read = |key: &str| {
        READ_TAGS.contains(&key)
            || (key == "date" && date.is_some())
            || (key == "termination" && termination.is_some())
    };
    let unread = draft.tags.iter().filter(|(key, _)| !is_read(key));
    let mut tags: Vec<_> =
        unread.filter_map(|(key, (name, _))| Some(((*name).to_owned(), draft.tag(key)?))).collect();
    let overruled = result.filter(|&result| board.is_some_and(|board| result != board.into()));
    tags.extend(
        overruled
            .filter(|_| draft.tag("recordedresult").is_none())
            .map(|result| ("RecordedResult".into(), result.text().into())),
    );
    let names_switches = draft.tag("rules").is_some();
    Ok(Imported {
        record: Record { tree, names, date, ending, tags },
        rules_assumed: named.is_none(),
        names_switches,
    })
}

/// Checks the `Termination` tag and the stated results against the board and each other. Returns the ending
/// if it happened off the board, as a resignation does.
fn ending(
    board: Option<Outcome>,
    termination: Option<Outcome>,
    results: &[GameResult],
) -> Result<Option<Outcome>, ImportError> {
    use Reason::{Adjudicated, Agreed, Annulled, Forfeit, FullBoard, Recorded, Resigned, Time};
    let contradiction = |stated, found| Err(ImportError::ContradictoryResult { stated, found });
    let ending = termination.filter(|end| {
        board.is_none()
            && matches!(end.reason, Resigned | Time | Agreed | Annulled | Recorded | Forfeit | Adjudicated)
    });
    if let Some(stated) = termination.filter(|_| termination != board.or(ending)) {
        return contradiction(stated.to_string(), board.map_or("playing".into(), |end| end.to_string()));
    }
    // Programs differ on who has won when the board is full.
    let outcome = board.or(ending).filter(|outcome| outcome.reason != FullBoard);
    let Some(expected) = outcome.map(GameResult::from).or(results.last().copied()) else { return Ok(None) };
    if let Some(stated) = results.iter().find(|&&result| result != expected) {
        return contradiction(
            stated.text().into(),
            outcome.map_or(expected.text().into(), |end| end.to_string()),
        );
    }
    let winner = Side::BOTH.into_iter().find(|&side| expected == Outcome::win(side, Recorded).into());
    Ok(ending.or(board.is_none().then_some(Outcome { winner, reason: Recorded })))
}
