//! Whether a record's results agree with each other and with the board.

use crate::record::{GameResult, ImportError};
use crate::{Outcome, Reason};

/// Checks the `Termination` tag and the stated results against the board and each other. Returns the ending
/// if it happened off the board, as a resignation does.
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
