//! The Medium level. It looks three plies ahead and counts men, which is too short to plan a running mill.

use fastrand::Rng;

use super::budget::{Aborted, Budget};
use super::score::{self, INFINITY, Value};
use super::threats::{free_men, threats};
use super::{Report, Score};
use crate::{Game, Move, Position, Side};

const DEPTH: u8 = 3;
const MAN: Value = 100;
const FREE_MAN: Value = 3;
/// Added twice for removing a man now, and subtracted once for leaving the opponent a mill to close. Medium
/// therefore takes or blocks at once, unless it sees a real gain in waiting.
const IMMEDIATE_MILL: Value = 60;
/// The largest random bonus for a move.
const MAX_NOISE: Value = 9;

pub(super) fn choose(
    game: &Game,
    moves: &[Move],
    mut budget: Budget,
    rng: &mut Rng,
    report: &mut dyn FnMut(Report),
) -> Move {
    let mut choice = moves[0];
    for depth in 1..=budget.depth().min(DEPTH) {
        let Ok((value, best)) = best_at(depth, game, moves, &mut budget, rng) else { break };
        report(Report::new(depth, budget.nodes(), Score::of(value), best));
        choice = best;
    }
    choice
}

fn best_at(
    depth: u8,
    game: &Game,
    moves: &[Move],
    budget: &mut Budget,
    rng: &mut Rng,
) -> Result<(Value, Move), Aborted> {
    let mut best = (-INFINITY, moves[0]);
    for &mv in moves {
        let next = game.position().after(mv);
        let mut value = if game.would_repeat(mv) {
            0
        } else {
            -alpha_beta(&next, 1, depth, -INFINITY, INFINITY, budget)?
        };
        if !score::is_forced(value) {
            let (takes, exposes) = (mv.take.is_some(), !threats(&next, next.turn()).is_empty());
            value +=
                IMMEDIATE_MILL * (2 * Value::from(takes) - Value::from(exposes)) + rng.i32(0..=MAX_NOISE);
        }
        if value > best.0 {
            best = (value, mv);
        }
    }
    Ok(best)
}

/// Plain alpha-beta, down to `horizon` plies from the root.
fn alpha_beta(
    position: &Position,
    ply: u8,
    horizon: u8,
    mut alpha: Value,
    beta: Value,
    budget: &mut Budget,
) -> Result<Value, Aborted> {
    budget.visit()?;
    if let Some(outcome) = position.outcome() {
        return Ok(score::of_ending(outcome, ply.into(), 0));
    }
    if ply == horizon {
        return Ok(evaluate_side(position, position.turn()) - evaluate_side(position, !position.turn()));
    }
    for mv in position.moves() {
        alpha = alpha.max(-alpha_beta(&position.after(mv), ply + 1, horizon, -beta, -alpha, budget)?);
        if alpha >= beta {
            break;
        }
    }
    Ok(alpha)
}

fn evaluate_side(position: &Position, side: Side) -> Value {
    MAN * Value::from(position.strength(side)) + FREE_MAN * Value::from(free_men(position, side).len())
}
