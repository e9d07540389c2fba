//! What the coach says about a move.

use serde::{Deserialize, Serialize};

use super::motive::Motive;
use crate::tables::Verdict;
use crate::{Coordinate, WrittenMove};

/// A move whose result the tablebase proves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proved {
    #[serde(rename = "move")]
    pub mv: WrittenMove,
    pub verdict: Verdict,
}

/// The reasons for a move. A verdict or a motive is given only if it is certain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Why {
    pub verdict: Option<Verdict>,
    pub motive: Option<Motive>,
    /// The points to highlight for the motive.
    pub points: Vec<Coordinate>,
    /// The moves that the engine expects, starting with this one.
    pub line: Vec<WrittenMove>,
}

/// A move with the engine's assessment of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appraisal {
    #[serde(rename = "move")]
    pub mv: WrittenMove,
    /// The mover's expected result, from 0 for a loss to 100 for a win. With a verdict it is exactly 100, 50
    /// or 0.
    pub percent: u8,
    pub why: Why,
}

/// The review of one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Annotation {
    pub played: Appraisal,
    /// The best move, if the one played was a mistake.
    pub better: Option<Appraisal>,
}
