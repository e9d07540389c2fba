//! What a caller asks of the engine, and what the engine reports.

use std::fmt;
use std::str::FromStr;

use super::packed::PackedMove;
use super::{Score, Strength};
use crate::{Move, UnknownName};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// For someone learning the rules: it overlooks mills and threats.
    Easy,
    /// Takes and blocks most plain mills, but makes no plans.
    Medium,
    /// Full strength.
    Hard,
}

impl Level {
    /// The step of the ladder that it names.
    #[doc(hidden)]
    pub const fn strength(self) -> Strength {
        match self {
            Level::Easy => Strength::EASY,
            Level::Medium => Strength::MEDIUM,
            Level::Hard => Strength::TOP,
        }
    }

    /// The level that is closest to a step.
    #[doc(hidden)]
    pub fn nearest(strength: Strength) -> Level {
        let distance = |level: &Level| level.strength().number().abs_diff(strength.number());
        [Level::Easy, Level::Medium, Level::Hard].into_iter().min_by_key(distance).unwrap_or(Level::Hard)
    }

    /// The name used in the engine protocol, on the wire and in the database.
    pub const fn name(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Level, UnknownName> {
        UnknownName::look_up("level", text, &[Level::Easy, Level::Medium, Level::Hard], Level::name)
    }
}

/// How to choose one move.
///
/// With a depth or a node count, the answer depends on nothing but the request and the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub(super) strength: Strength,
    pub(super) seed: u64,
    pub(super) depth: Option<u8>,
    pub(super) nodes: Option<u64>,
}

impl Request {
    /// A request without limits. `seed` decides every random choice.
    pub const fn new(level: Level, seed: u64) -> Request {
        Request::at(level.strength(), seed)
    }

    /// As [`Request::new`], for any step of the ladder.
    #[doc(hidden)]
    pub const fn at(strength: Strength, seed: u64) -> Request {
        Request { strength, seed, depth: None, nodes: None }
    }

    /// Searches to this depth at most, and to one ply at least.
    #[must_use]
    pub const fn depth(self, plies: u8) -> Request {
        Request { depth: Some(plies), ..self }
    }

    /// Visits at most this many positions.
    #[must_use]
    pub const fn nodes(self, nodes: u64) -> Request {
        Request { nodes: Some(nodes), ..self }
    }
}

/// What the engine thinks after finishing a depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The depth, in plies.
    pub depth: u8,
    /// The positions visited since the search began.
    pub nodes: u64,
    /// How good the position is for the side to move.
    pub score: Score,
    /// The move it would play now.
    pub best: Move,
    /// The moves that it expects after `best`, up to the first [`PackedMove::NONE`].
    pub(super) sequel: Sequel,
}

pub(super) type Sequel = [PackedMove; 15];

impl Report {
    pub(super) fn new(depth: u8, nodes: u64, score: Score, best: Move) -> Report {
        Report { depth, nodes, score, best, sequel: Sequel::default() }
    }

    /// The line of play that it expects, from `best` on. It may run past a draw by repetition.
    #[doc(hidden)]
    pub fn principal_variation(&self) -> impl Iterator<Item = Move> {
        let sequel = self.sequel.into_iter().take_while(|&mv| mv != PackedMove::NONE);
        std::iter::once(self.best).chain(sequel.map(PackedMove::unpack))
    }
}
