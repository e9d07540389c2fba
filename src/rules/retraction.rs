//! Retractions: moves played backwards, for the tablebase solver.

use super::{BySide, Phase, Position};

impl Position {
    /// Visits each position from which a slide or a flight without a removal leads here.
    #[inline]
    pub(crate) fn for_each_retraction(&self, mut visit: impl FnMut(Position)) {
        let (board, moved, empty) = (self.board(), !self.turn, self.empty());
        let men = self.men[moved];
        // A man in a mill cannot have just arrived, since that move would have removed a man.
        let arrivals = if self.definition.mill_wins() { men } else { men - board.in_mills(men) };
        let flying = self.phase(moved) == Phase::Flying;
        for man in arrivals.iter() {
            let origins = if flying { empty } else { board.neighbours(man) & empty };
            for origin in origins.iter() {
                let men = BySide::seen_by(moved, (men - man) | origin, self.men[self.turn]);
                visit(Position { men, turn: moved, ..*self });
            }
        }
    }
}
