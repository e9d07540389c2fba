//! An exhaustive search for forced goals. Unlike the engine's, it uses no heuristic pruning, so its answers
//! are proofs.

use std::collections::HashMap;

use crate::study::motive::mills;
use crate::study::puzzle::Goal;
use crate::{Move, Position};

/// Decides whether the side to move can force one goal. It can ignore draws by repetition and by the no-mill
/// count: a shortest solution repeats nothing, and a puzzle's count starts at zero.
pub struct Prover {
    goal: Goal,
    known: HashMap<(Position, u8), bool>,
    positions_left: u32,
}

impl Prover {
    /// A prover that gives up after visiting `budget` positions.
    pub fn new(goal: Goal, budget: u32) -> Prover {
        Prover { goal, known: HashMap::new(), positions_left: budget }
    }

    /// Whether the budget ran out. If so, its answers must not be used.
    pub fn gave_up(&self) -> bool {
        self.positions_left == 0
    }

    /// Whether the goal is met already, or can be forced within `moves`.
    pub fn reaches(&mut self, position: &Position, moves: u8) -> bool {
        if position.outcome().is_some() || self.gave_up() {
            return false;
        }
        let is_met = self.is_met(position);
        if is_met || moves == 0 {
            return is_met;
        }
        if let Some(&known) = self.known.get(&(*position, moves)) {
            return known;
        }
        let reaches = moves_of(position).into_iter().any(|mv| self.forces(position, mv, moves));
        self.known.insert((*position, moves), reaches);
        reaches
    }

    /// Every move that forces the goal within `moves` of the solver's moves, counting that one.
    pub fn solutions(&mut self, position: &Position, moves: u8) -> Vec<Move> {
        moves_of(position).into_iter().filter(|&mv| self.forces(position, mv, moves)).collect()
    }

    fn forces(&mut self, position: &Position, mv: Move, moves: u8) -> bool {
        self.positions_left = self.positions_left.saturating_sub(1);
        let after = position.after(mv);
        match after.outcome() {
            Some(outcome) => outcome.winner.is_some(),
            None => moves_of(&after).into_iter().all(|reply| self.reaches(&after.after(reply), moves - 1)),
        }
    }

    fn is_met(&self, position: &Position) -> bool {
        let solver = position.turn();
        match self.goal {
            Goal::ManAhead => position.strength(solver) > position.strength(!solver),
            Goal::RunningMill => !mills::running(position, solver).is_empty(),
            // `forces` detects a win, which also counts as holding a draw. A search this short cannot prove a
            // draw itself.
            Goal::Win | Goal::HoldDraw => false,
        }
    }
}

fn moves_of(position: &Position) -> Vec<Move> {
    let mut moves = Vec::with_capacity(64);
    position.for_each_move(|mv| moves.push(mv));
    moves
}
