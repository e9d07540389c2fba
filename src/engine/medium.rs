//! Medium sees three plies ahead and counts men. A running mill takes longer than that to set up.

use fastrand::Rng;

use super::budget::{Budget, Spent};
use super::score::{self, INFINITY, Value};
use super::threats::{free_men, threats};
use super::{Report, Score};
use crate::{Game, Move, Position, Side};

const SIGHT: u8 = 3;
const MAN: Value = 100;
const FREE_MAN: Value = 3;
/// A mill now counts for more than one in sight, so only a real gain puts off taking or blocking.
const URGENCY: Value = 60;
/// The most that chance adds to a move.
const WHIM: Value = 9;

pub(super) fn choose(
    game: &Game,
    moves: &[Move],
    mut budget: Budget,
    rng: &mut Rng,
    report: &mut dyn FnMut(Report),
) -> Move {
    let mut choice = moves[0];
    for depth in 1..=budget.depth().min(SIGHT) {
        let Ok((value, best)) = best_at(depth, game, moves, &mut budget, rng) else { break };
        report(Report { depth, nodes: budget.nodes(), score: Score::of(value), best });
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
) -> Result<(Value, Move), Spent> {
    let mut best = (-INFINITY, moves[0]);
    for &mv in moves {
        let next = game.position().after(mv);
        let mut value = if game.would_repeat(mv) {
            0
        } else {
            -look_ahead(&next, 1, depth, -INFINITY, INFINITY, budget)?
        };
        if !score::is_forced(value) {
            let (takes, exposes) = (mv.take.is_some(), !threats(&next, next.turn()).is_empty());
            value += URGENCY * (2 * Value::from(takes) - Value::from(exposes)) + rng.i32(0..=WHIM);
        }
        if value > best.0 {
            best = (value, mv);
        }
    }
    Ok(best)
}

/// Plain alpha-beta, down to `horizon` plies from the root.
fn look_ahead(
    position: &Position,
    ply: u8,
    horizon: u8,
    mut alpha: Value,
    beta: Value,
    budget: &mut Budget,
) -> Result<Value, Spent> {
    budget.visit()?;
    if let Some(outcome) = position.outcome() {
        return Ok(score::of_ending(outcome, ply.into(), 0));
    }
    if ply == horizon {
        return Ok(worth(position, position.turn()) - worth(position, !position.turn()));
    }
    for mv in position.moves() {
        alpha = alpha.max(-look_ahead(&position.after(mv), ply + 1, horizon, -beta, -alpha, budget)?);
        if alpha >= beta {
            break;
        }
    }
    Ok(alpha)
}

fn worth(position: &Position, side: Side) -> Value {
    MAN * Value::from(position.strength(side)) + FREE_MAN * Value::from(free_men(position, side).len())
}
