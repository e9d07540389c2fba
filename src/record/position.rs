//! Positions as people paste them: our text, or Sanmill's.

use super::text::{is_dash, is_separator};
use super::{ImportError, MAX_BYTES, PositionFault, tags};
use crate::{InvalidPosition, Position, Rules};

/// Sanmill's order: the inner, middle and outer square, each clockwise from the top.
const SANMILL_POINTS: &str = "d5 e5 e4 e3 d3 c3 c4 c5 d6 f6 f4 f2 d2 b2 b4 b6 d7 g7 g4 g1 d1 a1 a4 a7";

/// Reads our position text or Sanmill's, bare or in a `FEN` tag.
pub fn read_position(text: &str, rules: Rules) -> Result<Position, ImportError> {
    if text.len() > MAX_BYTES {
        return Err(ImportError::TooLarge { limit: MAX_BYTES });
    }
    let tag = tags::open(text.trim()).and_then(|(_, value)| tags::close(value));
    let text = tag.filter(|(_, rest)| rest.is_empty()).map_or(text, |(value, _)| value);
    let text = text.replace('…', "...").replace(is_dash, "-").replace(is_separator, " ").to_ascii_uppercase();
    let fields: Vec<_> = text.split_whitespace().collect();
    let text = match fields.first() {
        Some(board) if board.contains(['*', '@', 'O']) && !board.contains('.') => {
            return from_sanmill(&fields, rules);
        }
        // The points and the side to move are written in capitals, and barred steps are not.
        _ => {
            let (first, bars) = fields.split_at(fields.len().min(5));
            format!("{} {}", first.join(" "), bars.join(" ").to_ascii_lowercase())
        }
    };
    Ok(Position::parse(rules, &text)?)
}

/// Reads Sanmill's fields, which are already in upper case.
fn from_sanmill(fields: &[&str], rules: Rules) -> Result<Position, ImportError> {
    // After the move number come only extensions, such as `ids:nodes`.
    let extended = fields.iter().skip(17).all(|field| field.contains(':'));
    let (true, Some(&[squares, turn, _, _, _, light, _, dark, light_owes, dark_owes, .., quiet_plies])) =
        (extended, fields.first_chunk::<16>())
    else {
        return Err(refuse(PositionFault::FieldCount, "Sanmill's form has 17 fields"));
    };
    if [light_owes, dark_owes] != ["0", "0"] {
        return Err(refuse(PositionFault::RemovalOwed, "a man is still to be removed; copy it after that"));
    }
    let turn = match turn {
        "W" => 'L',
        "B" => 'D',
        _ => return Err(refuse(PositionFault::Turn, "in Sanmill's form the side to move is w or b")),
    };
    let text = format!("{} {turn} {light} {dark} {quiet_plies}", ranks_from_squares(squares)?);
    if !rules.switches().no_return {
        return Ok(Position::parse(rules, &text)?);
    }
    let is_by_index = fields.contains(&"IDS:NODES");
    let [light, dark] =
        [way_back(fields[10], fields[11], is_by_index)?, way_back(fields[12], fields[13], is_by_index)?];
    // Sanmill remembers the step even when going back would close no mill, and then nothing is barred.
    let stands = |bars: [&str; 2]| Position::parse(rules, &format!("{text} {}", bars.join(" ")));
    let light = if stands([&light, "-"]).is_ok() { &light } else { "-" };
    Ok(stands([light, &dark]).or_else(|_| stands([light, "-"]))?)
}

/// The reverse of the step with which a side last closed a mill, or `-`. Sanmill gives each end as an index into
/// its points, if the position says `ids:nodes`.
fn way_back(from: &str, to: &str, is_by_index: bool) -> Result<String, ImportError> {
    let name = |index: &str| SANMILL_POINTS.split(' ').nth(index.parse().ok().filter(|_| is_by_index)?);
    match (name(from), name(to)) {
        _ if from == "-1" || from == to => Ok("-".to_owned()),
        (Some(from), Some(to)) => Ok(format!("{to}-{from}")),
        _ => Err(refuse(PositionFault::Bar, "the points of a side's last mill cannot be read")),
    }
}

fn ranks_from_squares(squares: &str) -> Result<String, ImportError> {
    if !squares.split('/').map(|square| square.chars().count()).eq([8; 3]) {
        return Err(refuse(PositionFault::Shape, "Sanmill's form has three squares of eight points"));
    }
    let board = Rules::Nine.board();
    let letter = |point| {
        let name = board.coordinate(point).to_string();
        let mut occupants = SANMILL_POINTS.split(' ').zip(squares.split('/').flat_map(str::chars));
        match occupants.find(|&(at, _)| at == name) {
            Some((_, 'O')) => Ok('L'),
            Some((_, '@')) => Ok('D'),
            Some((_, '*')) => Ok('.'),
            _ => Err(refuse(PositionFault::Occupant, "in Sanmill's form a point is O, @ or *")),
        }
    };
    let ranks = board.ranks().map(|rank| rank.into_iter().map(letter).collect());
    Ok(ranks.collect::<Result<Vec<String>, _>>()?.join("/"))
}

fn refuse(cause: PositionFault, detail: impl ToString) -> ImportError {
    ImportError::BadPosition { cause, detail: detail.to_string() }
}

impl From<InvalidPosition> for ImportError {
    fn from(invalid: InvalidPosition) -> ImportError {
        let cause = match invalid {
            InvalidPosition::FieldCount(_) => PositionFault::FieldCount,
            InvalidPosition::Shape(_) => PositionFault::Shape,
            InvalidPosition::Occupant(_) => PositionFault::Occupant,
            InvalidPosition::Turn => PositionFault::Turn,
            InvalidPosition::Number(_) => PositionFault::Number,
            InvalidPosition::TooManyMen(_) => PositionFault::TooManyMen,
            InvalidPosition::TooFewMen(_) => PositionFault::TooFewMen,
            InvalidPosition::Hands => PositionFault::Hands,
            InvalidPosition::AlreadyWon => PositionFault::AlreadyWon,
            InvalidPosition::Bar(_) => PositionFault::Bar,
        };
        refuse(cause, invalid)
    }
}
