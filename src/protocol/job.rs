//! What a page asks of the engine in its Web Worker.

use serde::{Deserialize, Serialize};

use super::GameText;
use crate::engine::Strength;
use crate::study::Proved;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    pub task: Task,
    pub game: GameText,
    /// The moves whose values the server has looked up in its tablebase. The worker has no tables.
    pub proved: Vec<Proved>,
    /// For each search. One task may take several.
    pub limit: Limit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    Millis(u32),
    /// The answer is then the same on every device and at every visit.
    Nodes(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// The answer is the move that the computer plays at this strength.
    Play { strength: Strength, seed: u32 },
    /// The answer is the [`Appraisal`](crate::study::Appraisal) of the best move.
    Hint,
    /// The answer is an appraisal of every legal move, the best first. They share the limit.
    AppraiseAll,
    /// The answer is the [`Annotation`](crate::study::Annotation) of the game's last move.
    Review,
}
