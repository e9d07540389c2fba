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
        Some(board) if board.contains(['*', '@', 'O']) && !board.contains('.') => from_sanmill(&fields)?,
        _ => text,
    };
    Ok(Position::parse(rules, &text)?)
}

/// Converts Sanmill's fields, already in upper case, to our position text.
fn from_sanmill(fields: &[&str]) -> Result<String, ImportError> {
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
    Ok(format!("{} {turn} {light} {dark} {quiet_plies}", ranks_from_squares(squares)?))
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
        };
        refuse(cause, invalid)
    }
}
