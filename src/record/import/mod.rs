//! Reading a record. Only the server does it, so none of this is compiled for the browser.
//!
//! | Stage | Does |
//! |---|---|
//! | `decode` | Turns the bytes into text. |
//! | `lexer` | Cuts the text into tokens, and drops comments and variations. |
//! | `line` | Tells each line of moves from prose. |
//! | `gather` | Groups the lines into one draft for each game. |
//! | `replay` | Plays the chosen draft's moves by the rules. |

mod brackets;
mod decode;
mod draft;
mod ending;
mod gather;
mod lexer;
mod line;
mod notation;
mod replay;
mod tags;
mod token;
mod undecoded;
mod variant;
mod word;

pub use decode::decode;
use draft::Draft;

use super::{GameResult, ImportError, MAX_BYTES, MAX_GAMES, Record, Summary, read_position};
use crate::Rules;

/// A record that was read, and what had to be assumed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub record: Record,
    /// Neither the record nor the caller named the rules, so it was read as Nine.
    pub rules_assumed: bool,
    /// The result that the record states. It does not end the game by itself, because it does not say how the
    /// game ended.
    pub result: Option<GameResult>,
}

/// Reads a game, or a position as a game without moves.
///
/// `rules` applies if the record names none. If the record names the same game, `rules` still decides options
/// such as flying. `game` picks one of several, counting from 1.
pub fn import(bytes: &[u8], rules: Option<Rules>, game: Option<usize>) -> Result<Imported, ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(ImportError::TooLarge { limit: MAX_BYTES });
    }
    let text = decode(bytes).ok_or(ImportError::NotUtf8)?;
    let mut tokens = lexer::tokens(&text)?;
    if text.contains(char::REPLACEMENT_CHARACTER) {
        undecoded::screen(&mut tokens)?;
    }
    let drafts = gather::drafts(line::lines(&tokens));
    read(choose(&drafts, game)?, rules)
}

fn choose<'a>(drafts: &'a [Draft<'a>], game: Option<usize>) -> Result<&'a Draft<'a>, ImportError> {
    match (drafts, game) {
        ([], _) => Err(ImportError::NoGame),
        _ if drafts.len() > MAX_GAMES => Err(ImportError::TooManyGames { limit: MAX_GAMES }),
        ([only], None) => Ok(only),
        (_, None) => Err(ImportError::SeveralGames { games: drafts.iter().map(Draft::summary).collect() }),
        (_, Some(chosen)) => (chosen.checked_sub(1).and_then(|index| drafts.get(index)))
            .ok_or(ImportError::NoSuchGame { chosen, count: drafts.len() }),
    }
}

fn read(draft: &Draft, wanted: Option<Rules>) -> Result<Imported, ImportError> {
    let tag = |name| draft.tags.get(name);
    let named = match variant::resolve(wanted, [tag("rules"), tag("variant")].into_iter().flatten())? {
        None => variant::resolve(None, draft.heading())?,
        named => named,
    };
    let rules = named.unwrap_or_default();
    let start = match tag("fen") {
        None if draft.tokens.is_empty() => return Err(ImportError::NoGame),
        None if tag("setup").is_none_or(|flag| flag != "1") => rules.start(),
        text => read_position(&text.unwrap_or_default(), rules)?,
    };
    let game = replay::replay(start, &draft.tokens)?;
    let termination = tag("termination").and_then(|text| text.to_lowercase().parse().ok());
    let ending = ending::check_ending(game.outcome(), termination, &draft.results())?;
    let Summary { names, date, result, .. } = draft.summary();
    Ok(Imported { record: Record { game, names, date, ending }, rules_assumed: named.is_none(), result })
}
