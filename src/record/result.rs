//! Results, and whether they agree with the board.

use serde::{Deserialize, Serialize};

use super::ImportError;
use crate::{Outcome, Reason, Side};

/// A result that says who won, but not how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameResult {
    #[serde(rename = "1-0")]
    LightWon,
    #[serde(rename = "0-1")]
    DarkWon,
    #[serde(rename = "1/2-1/2")]
    Drawn,
}

impl GameResult {
    /// `1-0`, `0-1` or `1/2-1/2`.
    pub const fn text(self) -> &'static str {
        match self {
            GameResult::LightWon => "1-0",
            GameResult::DarkWon => "0-1",
            GameResult::Drawn => "1/2-1/2",
        }
    }
}

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> GameResult {
        match outcome.winner {
            Some(Side::Light) => GameResult::LightWon,
            Some(Side::Dark) => GameResult::DarkWon,
            None => GameResult::Drawn,
        }
    }
}

/// Checks all that a record says of its end against the board, and returns an ending off the board.
pub(super) fn check_ending(
    board: Option<Outcome>,
    termination: Option<Outcome>,
    results: &[GameResult],
) -> Result<Option<Outcome>, ImportError> {
    let contradiction = |stated, found| Err(ImportError::ContradictoryResult { stated, found });
    let ending = termination.filter(|&outcome| board.is_none() && is_off_the_board(outcome));
    let outcome = board.or(ending);
    if let Some(stated) = termination.filter(|_| termination != outcome) {
        return contradiction(stated.to_string(), board.map_or("playing".into(), |end| end.to_string()));
    }
    let Some(expected) = outcome.map(GameResult::from).or(results.last().copied()) else { return Ok(None) };
    match results.iter().find(|&&result| result != expected) {
        Some(stated) => {
            contradiction(stated.text().into(), outcome.map_or(expected.text().into(), |end| end.to_string()))
        }
        None => Ok(ending),
    }
}

fn is_off_the_board(outcome: Outcome) -> bool {
    matches!(outcome.reason, Reason::Resigned | Reason::Time | Reason::Agreed | Reason::Annulled)
}
