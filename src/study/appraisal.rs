//! What the coach says about a move.

use serde::{Deserialize, Serialize};

use super::motive::Motive;
use crate::tables::Verdict;
use crate::{Coordinate, WrittenMove};

/// A move whose value the tables know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proved {
    #[serde(rename = "move")]
    pub mv: WrittenMove,
    pub verdict: Verdict,
}

/// All that speaks for a move. Each part is true, or absent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Why {
    pub verdict: Option<Verdict>,
    pub motive: Option<Motive>,
    /// The points that the motive speaks of.
    pub points: Vec<Coordinate>,
    /// The play that the engine expects, from the move itself on.
    pub line: Vec<WrittenMove>,
}

/// A move with what the engine makes of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appraisal {
    #[serde(rename = "move")]
    pub mv: WrittenMove,
    /// The mover's share of the points: 100, 50 or 0 with a verdict, and otherwise an estimate.
    pub percent: u8,
    pub why: Why,
}

/// The review of one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Annotation {
    pub played: Appraisal,
    /// Present if the move was a mistake.
    pub better: Option<Appraisal>,
}
