//! How the lower strengths play: like people, they look a few plies ahead, count men, grab, and overlook mills.
//!
//! Each turn it is decided which points the player fails to watch. The search then runs as if no mill could be
//! closed there. So every error is one of oversight, and no move is ever chosen for being bad.

use fastrand::Rng;

use super::budget::{Aborted, Budget};
use super::score::{self, INFINITY, Value};
use super::strength::Casual;
use super::threats::{free_men, gaps};
use super::{Report, Score};
use crate::{BySide, Game, Move, Phase, Point, Points, Position, Side};

const MAN: Value = 100;
/// Removing a man now is worth this much more than removing one later.
const GRAB: Value = 120;
/// The largest random bonus for a move. It only chooses among moves that lose and win the same men.
const MAX_NOISE: Value = 12;
/// Even the most careless player sometimes looks at a point.
const MOST_CARELESS: u32 = 92;

struct Search<'a> {
    shape: Value,
    /// For each side, the points on which its mills go unseen.
    overlooked: BySide<Points>,
    budget: Budget<'a>,
}

impl Casual {
    pub fn choose(
        self,
        game: &Game,
        moves: &[Move],
        budget: Budget,
        rng: &mut Rng,
        report: &mut dyn FnMut(Report),
    ) -> Move {
        let points = game.position().board().points();
        let overlooked = BySide::from_fn(|side| {
            points
                .iter()
                .filter(|&point| rng.u32(..100) < self.chance_to_overlook(game, side, point))
                .collect()
        });
        let mut search = Search { shape: self.shape, overlooked, budget };
        let mut choice = moves[0];
        for depth in 1..=search.budget.depth().min(self.depth) {
            let Ok((value, best)) = search.root(game, moves, depth, rng) else { break };
            report(Report::new(depth, search.budget.nodes(), Score::of(value), best));
            choice = best;
        }
        choice
    }

    /// In percent. A mill is harder to see far from the last move, in a corner, and if it takes a slide.
    fn chance_to_overlook(self, game: &Game, side: Side, point: Point) -> u32 {
        let (position, board) = (game.position(), game.position().board());
        let (at, edge) = (board.coordinate(point), board.size() - 1);
        let is_far = game.moves().last().is_some_and(|last| {
            let last = board.coordinate(last.to);
            last.file().abs_diff(at.file()) + last.rank().abs_diff(at.rank()) > edge / 2
        });
        let is_corner = at.file() % edge == 0 && at.rank() % edge == 0;
        let is_slide = position.phase(side) != Phase::Placing;
        let sixths = 4 + 2 * u32::from(is_far) + u32::from(is_corner) + u32::from(is_slide);
        (self.carelessness * sixths / 6).min(MOST_CARELESS)
    }
}

impl Search<'_> {
    fn root(
        &mut self,
        game: &Game,
        moves: &[Move],
        depth: u8,
        rng: &mut Rng,
    ) -> Result<(Value, Move), Aborted> {
        let (position, mut best) = (game.position(), (-INFINITY, moves[0]));
        for &mv in moves {
            if self.overlooks(position, mv) {
                continue;
            }
            let bonus = GRAB * Value::from(mv.take.is_some()) + rng.i32(0..=MAX_NOISE);
            let to_beat = if score::is_forced(best.0) { best.0 } else { best.0 - bonus };
            let value = if game.would_repeat(mv) {
                0
            } else {
                -self.alpha_beta(&position.after(mv), 1, depth, -INFINITY, -to_beat)?
            };
            if value > to_beat {
                best = (if score::is_forced(value) { value } else { value + bonus }, mv);
            }
        }
        Ok((best.0.max(-score::WIN), best.1))
    }

    /// Plain alpha-beta, down to `horizon` plies from the root.
    fn alpha_beta(
        &mut self,
        position: &Position,
        ply: u8,
        horizon: u8,
        alpha: Value,
        beta: Value,
    ) -> Result<Value, Aborted> {
        self.budget.visit()?;
        if let Some(outcome) = position.outcome() {
            return Ok(score::of_ending(outcome, ply.into(), 0));
        }
        let mut best = None;
        for mv in if ply < horizon { position.moves() } else { Vec::new() } {
            if self.overlooks(position, mv) {
                continue;
            }
            let alpha = best.map_or(alpha, |best| alpha.max(best));
            let value = -self.alpha_beta(&position.after(mv), ply + 1, horizon, -beta, -alpha)?;
            best = best.max(Some(value));
            if value >= beta {
                break;
            }
        }
        Ok(best.unwrap_or_else(|| {
            self.evaluate(position, position.turn()) - self.evaluate(position, !position.turn())
        }))
    }

    /// Nobody overlooks their own removal of the last man that they need.
    fn overlooks(&self, position: &Position, mv: Move) -> bool {
        let wins = mv.take.is_some() && position.strength(!position.turn()) == 3;
        self.overlooked[position.turn()].contains(mv.to) && position.closes_mill(mv.from, mv.to) && !wins
    }

    fn evaluate(&self, position: &Position, side: Side) -> Value {
        let pairs = (gaps(position, side) - self.overlooked[side]).len();
        let shape = 4 * Value::from(pairs) + Value::from(free_men(position, side).len());
        MAN * Value::from(position.strength(side)) + self.shape * shape / 4
    }
}
