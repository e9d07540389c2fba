//! Choosing the one motive to give for a move.

use super::Motive;
use super::transition::Transition;
use crate::{Move, Points, Position};

/// A reason for a move, and where to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// What the move does.
    pub motive: Motive,
    /// The points to highlight, as described for each [`Motive`]. Never empty.
    pub points: Points,
}

/// When several motives hold, the first is given. Rarer and more important ones come first.
const BY_PRIORITY: &[Motive] = &[
    Motive::StopsRunningMill,
    Motive::StartsRunningMill,
    Motive::AvoidsFlyingMill,
    Motive::ClosesMill,
    Motive::DoubleThreat,
    Motive::BlocksMill,
    Motive::OpensMill,
    Motive::ShutsIn,
    Motive::FreesOwn,
    Motive::PreventsDoubleThreat,
    Motive::ThreatensMill,
    Motive::TakesJunction,
    Motive::Cramps,
    Motive::PreparesMill,
    Motive::GainsRoom,
    Motive::PreventsMill,
];

/// The most important motive that holds for `mv`. `None` if none does, or if the move is illegal.
pub fn explain(position: &Position, mv: Move) -> Option<Explanation> {
    let transition = Transition::new(position, mv)?;
    let candidates = match transition.outcome() {
        None => BY_PRIORITY,
        // The other motives describe what can happen next, and the game is over.
        Some(outcome) if outcome.winner.is_some() => &[Motive::ClosesMill, Motive::ShutsIn],
        Some(_) => &[],
    };
    candidates.iter().find_map(|&motive| {
        let points = transition.evidence(motive).filter(|points| !points.is_empty())?;
        Some(Explanation { motive, points })
    })
}
