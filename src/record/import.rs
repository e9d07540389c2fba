//! From a text to the record of one of its games.

use super::drafts::{Draft, drafts};
use super::export::termination;
use super::token::{Kind, Token, count_moves};
use super::{
    Date, GameResult, ImportError, MAX_GAMES, MAX_NAME, PositionFault, Record, Summary, lines, read_position,
    replay, tokenizer, variant,
};
use crate::{BySide, Outcome, Reason, Rules, Side};

/// The tags that a record's own fields always stand for.
const READ_TAGS: [&str; 7] = ["white", "black", "result", "variant", "rules", "setup", "fen"];

/// A record that has been read, and what had to be assumed of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    /// The game.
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
    let imported = import_text(&decode(bytes).ok_or(ImportError::NotUtf8)?, rules, game)?;
    // What is accepted must export to something that is accepted again, however the game goes on.
    if imported.record.notes_bytes() > super::MAX_NOTES_BYTES {
        return Err(ImportError::ExportTooLarge { limit: super::MAX_NOTES_BYTES });
    }
    Ok(imported)
}

/// Reads UTF-8, or UTF-16 after a byte-order mark, and ends every line with `\n`. `None` if some bytes do not
/// decode, or there is a NUL inside, which no text has.
#[cfg(not(target_family = "wasm"))]
pub fn decode(bytes: &[u8]) -> Option<String> {
    const LINE_ENDS: [char; 6] = ['\r', '\x0B', '\x0C', '\u{85}', '\u{2028}', '\u{2029}'];
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    // Some programs end a file with NULs or with DOS's end-of-file mark.
    let text = text.trim_end_matches(['\0', '\x1A']);
    (!is_garbled && !text.contains('\0')).then(|| text.replace("\r\n", "\n").replace(LINE_ENDS, "\n"))
}

/// As [`import`], for a text of any length that is decoded already.
pub fn import_text(text: &str, rules: Option<Rules>, game: Option<usize>) -> Result<Imported, ImportError> {
    let tokens = tokenizer::tokens(text)?;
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
        text => read_position(without_engine_moves(&text.unwrap_or_default(), draft)?, rules)?,
    };
    let tree = replay::replay(start, &draft.tokens)?;
    let (Summary { names, date, result, .. }, board) = (summary(draft), tree.game().outcome());
    let status_in = |tag| draft.tag(tag).and_then(|text| text.to_lowercase().parse::<Outcome>().ok());
    // Exports of format 2 and before have the status in `Termination`.
    let ending = ending(board, status_in("status").or(status_in("termination")), &results(draft))?;

    let is_own_termination = draft.tag("termination").as_deref() == ending.or(board).and_then(termination);
    let is_read = |key: &str| match key {
        "date" => date.is_some(),
        "status" => status_in("status").is_some(),
        "termination" => is_own_termination || status_in("termination").is_some(),
        _ => READ_TAGS.contains(&key),
    };
    let unread = draft.tags.iter().filter(|(key, _)| !is_read(key));
    let mut tags: Vec<_> =
        unread.filter_map(|(key, (name, _))| Some(((*name).to_owned(), draft.tag(key)?))).collect();
    let overruled = result.filter(|&result| {
        ending.is_none() && board.is_some_and(|board| Some(result) != GameResult::of(board))
    });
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

/// An engine's `position fen … moves …` line gives the game a second time, in points of its own. It is left out if
/// the record has as many moves below it.
fn without_engine_moves<'a>(position: &'a str, draft: &Draft) -> Result<&'a str, ImportError> {
    let Some((start, moves)) = position.split_once(" moves") else { return Ok(position) };
    let is_step = |word: &&str| !word.starts_with(['-', 'x']);
    if moves.split_whitespace().filter(is_step).count() == count_moves(&draft.tokens) {
        return Ok(start);
    }
    let detail =
        "the moves after it are in an engine's own form; write them below it, like 1. d7 a1".to_owned();
    Err(ImportError::BadPosition { cause: PositionFault::FieldCount, detail })
}

/// Checks the stated status and results against the board and each other. Returns the ending if it happened off the
/// board, as a resignation does.
fn ending(
    board: Option<Outcome>,
    status: Option<Outcome>,
    results: &[GameResult],
) -> Result<Option<Outcome>, ImportError> {
    use Reason::{Adjudicated, Agreed, Annulled, Forfeit, FullBoard, Recorded, Resigned, Time, Unplayed};
    let contradiction = |stated, found| Err(ImportError::ContradictoryResult { stated, found });
    let ending = status.filter(|status| match status.reason {
        Annulled | Forfeit | Adjudicated | Unplayed => true,
        Resigned | Time | Agreed | Recorded => board.is_none(),
        _ => false,
    });
    if let Some(stated) = status.filter(|_| status != ending.or(board)) {
        return contradiction(stated.to_string(), board.map_or("playing".into(), |end| end.to_string()));
    }
    // Programs differ on who has won when the board is full.
    let outcome = ending.or(board).filter(|outcome| outcome.reason != FullBoard);
    // Exports of format 2 and before give a game that was called off as a draw.
    let scored = outcome.map(|outcome| GameResult::of(outcome).unwrap_or(GameResult::Drawn));
    let Some(expected) = scored.or(results.last().copied()) else { return Ok(None) };
    if let Some(stated) = results.iter().find(|&&result| result != expected) {
        return contradiction(
            stated.text().into(),
            outcome.map_or(expected.text().into(), |end| end.to_string()),
        );
    }
    let winner =
        Side::BOTH.into_iter().find(|&side| Some(expected) == GameResult::of(Outcome::win(side, Recorded)));
    Ok(ending.or(board.is_none().then_some(Outcome { winner, reason: Recorded })))
}
