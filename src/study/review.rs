//! Judging a move that was played.

use super::Annotation;
use super::Coach;
use crate::{Game, Move};

/// The share of the points, in percent, that a move must give away to be a mistake, and a blunder.
const MISTAKE: u8 = 15;
const BLUNDER: u8 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Mistake,
    Blunder,
}

impl Coach<'_> {
    /// Compares `mv` with the best move. Both are searched from here, so they share a horizon.
    pub fn review(&mut self, game: &Game, mv: Move) -> Option<Annotation> {
        let (best_move, best) = self.best_among(game, &game.legal_moves())?;
        if best_move == mv {
            return Some(Annotation { played: best, better: None });
        }
        let (_, played) = self.best_among(game, &[mv])?;
        let better = (best.percent >= played.percent + MISTAKE).then_some(best);
        Some(Annotation { played, better })
    }
}

impl Annotation {
    pub fn grade(&self) -> Option<Grade> {
        // Whoever lets a proved win slip to a draw has still not lost.
        let is_grave = self.cost() >= BLUNDER && !(self.is_proved() && self.played.percent == 50);
        self.better.as_ref().map(|_| if is_grave { Grade::Blunder } else { Grade::Mistake })
    }

    /// Whether the verdict rests on no estimate.
    pub fn is_proved(&self) -> bool {
        self.better.iter().chain([&self.played]).all(|appraisal| appraisal.why.verdict.is_some())
    }

    fn cost(&self) -> u8 {
        self.better.as_ref().map_or(0, |better| better.percent.saturating_sub(self.played.percent))
    }
}

/// The index of the costliest mistake, and of equal ones the last, since that one was not made good.
pub fn turning_point(annotations: &[Annotation]) -> Option<usize> {
    let mistakes = annotations.iter().enumerate().filter(|(_, annotation)| annotation.better.is_some());
    mistakes.max_by_key(|(_, annotation)| annotation.cost()).map(|(index, _)| index)
}
