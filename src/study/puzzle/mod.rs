//! Puzzles as `public/puzzles.json` holds them. Each carries its whole solution, so that a page
//! can judge an attempt without searching.

mod attempt;
#[cfg(not(target_family = "wasm"))]
pub mod mining;

use serde::{Deserialize, Serialize};

use crate::{InvalidPosition, Position, Rules, WrittenMove};
pub use attempt::Feedback;

/// A position, a goal for the side to move, and every way to reach it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// Computed from the rules and the position alone, so saved progress stays valid when the puzzles are
    /// mined again.
    pub id: String,
    /// The rule set in force.
    pub rules: Rules,
    /// The start, as position text.
    pub position: String,
    /// What the solution teaches.
    pub theme: Theme,
    /// What the solver must bring about.
    pub goal: Goal,
    /// How many moves the solver plays. It is the same in every line of the solution.
    pub moves: u8,
    /// How many of its own moves the solver must see ahead, from 1 to 5.
    pub difficulty: u8,
    /// Every first move that reaches the goal.
    pub solution: Vec<Branch>,
}

/// An accepted move, and what follows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Branch {
    /// The solver's move.
    #[serde(rename = "move")]
    pub mv: WrittenMove,
    /// The opponent's toughest answer; `None` once the puzzle is solved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reply: Option<WrittenMove>,
    /// Every move that is accepted after that reply.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub then: Vec<Branch>,
}

/// What the solver must force within [`Puzzle::moves`]. Winning the game meets any goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// Win the game.
    Win,
    /// Start with as many men as the opponent, hands included, and have more after the reply.
    ManAhead,
    /// Have a running mill after the reply.
    RunningMill,
    /// Keep a drawn position drawn, by the tablebases, at each move.
    HoldDraw,
}

/// What happens in every line of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// The solver threatens two mills at once.
    Fork,
    /// The solver starts a running mill.
    RunningMill,
    /// The opponent is left without a move.
    Blockade,
    /// The solver flies, or avoids letting the opponent fly into a mill.
    Flying,
    /// Most moves lose, and the solver finds those that draw.
    SavingDraw,
}

impl Theme {
    /// Every theme.
    pub const ALL: [Theme; 5] =
        [Theme::Fork, Theme::RunningMill, Theme::Blockade, Theme::Flying, Theme::SavingDraw];
}

impl Puzzle {
    /// The position to solve. The solver is the side to move.
    pub fn start(&self) -> Result<Position, InvalidPosition> {
        Position::parse(self.rules, &self.position)
    }
}
