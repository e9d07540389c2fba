//! Positions as people paste them: our text, Sanmill's, or NMM_LLM's.

use super::text::{is_separator, plain};
use super::{ImportError, MAX_BYTES, PositionFault};
use crate::{InvalidPosition, Position, Rules};

/// Sanmill's order: the inner, middle and outer square, each clockwise from the top.
const SANMILL_POINTS: &str = "d5 e5 e4 e3 d3 c3 c4 c5 d6 f6 f4 f2 d2 b2 b4 b6 d7 g7 g4 g1 d1 a1 a4 a7";
/// NMM_LLM's: the outer, middle and inner square, each clockwise from the top left.
const RING_POINTS: &str = "a7 d7 g7 g4 g1 d1 a1 a4 b6 d6 f6 f4 f2 d2 b2 b4 c5 d5 e5 e4 e3 d3 c3 c4";

/// Reads a position in any of the forms, bare, after `FEN:` or in a `FEN` tag.
pub fn read_position(text: &str, rules: Rules) -> Result<Position, ImportError> {
    if text.len() > MAX_BYTES {
        return Err(ImportError::TooLarge { limit: MAX_BYTES });
    }
    let text = text.chars().map(plain).collect::<String>().replace('…', "...");
    let text = text.replace(|c| is_separator(c) || matches!(c, '[' | ']'), " ");
    let fields: Vec<_> =
        text.trim_start().trim_start_matches("fen").trim_start_matches(':').split_whitespace().collect();
    match fields[..] {
        [board, ..] if board.contains(['*', '@', 'o']) && !board.contains('.') => {
            from_sanmill(&fields, rules)
        }
        [board, turn, light, dark] if !board.contains('/') => {
            let hand = |placed: &str| placed.parse().ok().and_then(|placed| rules.men().checked_sub(placed));
            let (light, dark) =
                hand(light).zip(hand(dark)).ok_or(InvalidPosition::Number("a count of men placed"))?;
            Ok(Position::parse(
                rules,
                &format!("{} {light} {dark} 0", arranged(board, RING_POINTS, "wb.", turn)?),
            )?)
        }
        // The points and the side to move are written in capitals, and barred steps are not.
        _ => {
            let (first, bars) = fields.split_at(fields.len().min(5));
            Ok(Position::parse(
                rules,
                &format!("{} {}", first.join(" ").to_ascii_uppercase(), bars.join(" ")),
            )?)
        }
    }
}

fn from_sanmill(fields: &[&str], rules: Rules) -> Result<Position, ImportError> {
    // After the move number come only extensions, such as `ids:nodes`.
    let (owed, last_mills, quiet_plies) = match fields.len() {
        length @ (11 | 12) => (&fields[8..length - 2], &["-1"; 4][..], fields[length - 2]),
        16.. if fields.iter().skip(17).all(|field| field.contains(':')) => {
            (&fields[8..10], &fields[10..14], fields[15])
        }
        _ => {
            return Err(refuse(
                PositionFault::FieldCount,
                "Sanmill's form has 17 fields, or 11 or 12 in older versions",
            ));
        }
    };
    if owed.iter().any(|&owed| owed != "0") {
        return Err(refuse(PositionFault::RemovalOwed, "a man is still to be removed; copy it after that"));
    }
    if !fields[0].split('/').map(|square| square.chars().count()).eq([8; 3]) {
        return Err(refuse(PositionFault::Shape, "Sanmill's form has three squares of eight points"));
    }
    let men = arranged(&fields[0].replace('/', ""), SANMILL_POINTS, "o@*", fields[1])?;
    let text = format!("{men} {} {} {quiet_plies}", fields[5], fields[7]);
    if !rules.switches().no_return {
        return Ok(Position::parse(rules, &text)?);
    }
    let way_back = |at: usize| way_back(last_mills[at], last_mills[at + 1], fields.contains(&"ids:nodes"));
    let (light, dark) = (way_back(0)?, way_back(2)?);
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

/// The first two fields of our text. `signs` are the other form's for a light man, a dark one and none.
fn arranged(occupants: &str, order: &str, signs: &str, turn: &str) -> Result<String, ImportError> {
    let turn = [("w", 'L'), ("b", 'D')].into_iter().find(|&(theirs, _)| theirs == turn);
    let (_, turn) = turn.ok_or(refuse(PositionFault::Turn, "in this form the side to move is w or b"))?;
    if occupants.chars().count() != order.split(' ').count() {
        return Err(refuse(PositionFault::Shape, "this form has 24 points"));
    }
    let board = Rules::Nine.board();
    let letter = |point| {
        let (_, sign) = order
            .split(' ')
            .zip(occupants.chars())
            .find(|&(name, _)| name.parse() == Ok(board.coordinate(point)))?;
        signs.find(sign).map(|index| ['L', 'D', '.'][index])
    };
    let ranks: Option<Vec<String>> =
        board.ranks().map(|rank| rank.into_iter().map(letter).collect()).collect();
    let ranks = ranks.ok_or(refuse(
        PositionFault::Occupant,
        format!("in this form a point is one of {}", signs.to_uppercase()),
    ))?;
    Ok(format!("{} {turn}", ranks.join("/")))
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
