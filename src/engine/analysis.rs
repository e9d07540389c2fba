//! The engine's reasoning, laid open for hints, review and the analysis board.

use super::{Engine, Request, Score};
use crate::{Game, Move};

/// A line is cut here, since its later moves were searched ever less deeply.
const LINE_LENGTH: usize = 6;

/// The play that Hard expects, and where it leaves the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Never empty, and legal in this order.
    pub moves: Vec<Move>,
    /// `None` if the search was stopped before it had finished one ply.
    pub score: Option<Score>,
    /// How deep the search got.
    pub depth: u8,
}

impl Engine {
    /// Hard's line, among the legal moves that are not `excluded`. It searches even an only move, and
    /// does not vary its openings.
    #[doc(hidden)]
    pub fn line(
        &mut self,
        game: &Game,
        excluded: &[Move],
        request: Request,
        stop: &dyn Fn() -> bool,
    ) -> Option<Line> {
        let mut moves = game.legal_moves();
        moves.retain(|mv| !excluded.contains(mv));
        moves.first()?;
        let mut last = None;
        let budget = super::Budget::new(request, stop);
        let best = self.hard.choose(game, &moves, budget, None, &mut |report| last = Some(report));

        let (mut expected, mut next) = (game.clone(), Some(best));
        let mut moves = Vec::new();
        while let Some(mv) = next.filter(|&mv| moves.len() < LINE_LENGTH && expected.play(mv).is_ok()) {
            moves.push(mv);
            next = self.hard.expects(&expected);
        }
        // An unfinished depth changes the move only for a better one, so the score still holds of it.
        Some(Line { moves, score: last.map(|last| last.score), depth: last.map_or(0, |last| last.depth) })
    }
}
