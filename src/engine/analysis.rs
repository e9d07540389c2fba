//! The engine's reasoning, laid open for hints, review and the analysis board.

use super::{Engine, Level, Request, Score};
use crate::{Game, Move};

/// A line is cut here, since its later moves were searched ever less deeply.
const LINE_LENGTH: usize = 4;
/// Continues a line whose later moves the hash table has lost.
const SHORT_SEARCH: Request = Request::new(Level::Hard, 0).nodes(3_000);

/// The play that Hard expects, and where it leaves the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Never empty, and legal in this order.
    pub moves: Vec<Move>,
    /// `None` if the search was stopped before it had finished one ply.
    pub score: Option<Score>,
}

impl Engine {
    /// Hard's line, beginning with one of `moves`. It searches even an only move, and does not vary its openings.
    #[doc(hidden)]
    pub fn line(
        &mut self,
        game: &Game,
        moves: &[Move],
        request: Request,
        stop: &dyn Fn() -> bool,
    ) -> Option<Line> {
        let moves: Vec<_> = game.legal_moves().into_iter().filter(|mv| moves.contains(mv)).collect();
        moves.first()?;
        let mut last = None;
        let budget = super::Budget::new(request, stop);
        let best = self.hard.choose(game, &moves, budget, None, &mut |report| last = Some(report));

        // A win is proved of the move that the last finished depth chose.
        let proved = last.filter(|last| matches!(last.score, Score::Win(_) | Score::TableWin));
        let best = proved.map_or(best, |proved| proved.best);

        let (mut expected, mut next) = (game.clone(), Some(best));
        let mut moves = Vec::new();
        while let Some(mv) = next.filter(|&mv| expected.play(mv).is_ok()) {
            moves.push(mv);
            if moves.len() == LINE_LENGTH {
                break;
            }
            next = self
                .hard
                .expected_move(&expected)
                .or_else(|| self.best_move(&expected, SHORT_SEARCH, &|| false));
        }
        Some(Line { moves, score: last.map(|last| last.score) })
    }
}
