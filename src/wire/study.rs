//! What is asked of the engine and the tables about a game, and what they answer.

use serde::{Deserialize, Serialize};

use super::{Code, Refusal};
use crate::engine::Level;
use crate::motive::Motive;
use crate::tables::Verdict;
use crate::{Coordinate, Game, Position, Rules, WrittenMove};

/// A game in a form that travels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameText {
    pub rules: Rules,
    pub start: String,
    pub moves: Vec<WrittenMove>,
}

impl GameText {
    pub fn of(game: &Game) -> GameText {
        let start = game.positions()[0];
        let moves = game.moves().iter().map(|&mv| start.board().write(mv)).collect();
        GameText { rules: start.rules(), start: start.to_string(), moves }
    }

    /// Checks it move by move.
    pub fn replay(&self) -> Result<Game, Refusal> {
        let start = Position::parse(self.rules, &self.start).map_err(|cause| Code::Invalid.because(cause))?;
        let mut game = Game::new(start);
        for (ply, &mv) in (1..).zip(&self.moves) {
            let refuse = |cause| Code::IllegalMove.because(format_args!("move {ply}, {mv}: {cause}"));
            game.play_written(mv).map_err(refuse)?;
        }
        Ok(game)
    }
}

/// A move whose value the tables know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proved {
    #[serde(rename = "move")]
    pub mv: WrittenMove,
    pub verdict: Verdict,
}

/// The best move for one version of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub version: u64,
    #[serde(rename = "move")]
    pub best: WrittenMove,
    pub why: Why,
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

/// Work for the engine in the browser's worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    pub task: Task,
    pub game: GameText,
    /// The tables' word on the moves in question, as far as the server has given it.
    pub proved: Vec<Proved>,
    /// For each search.
    pub millis: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Answers with a move.
    Play { level: Level, seed: u32 },
    /// Answers with the [`Appraisal`]s of this many best moves.
    Appraise(usize),
    /// Answers with the [`Annotation`] of the game's last move.
    Review,
}
