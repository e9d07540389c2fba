use serde::{Deserialize, Serialize};

use crate::{Outcome, Side};

/// A result as PGN gives it: who won, but not how.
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
