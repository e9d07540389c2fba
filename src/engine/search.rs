//! Principal variation search below the root.

use super::budget::{Budget, Spent};
use super::network::Network;
use super::ordering::{Candidate, History, select_best};
use super::packed::PackedMove;
use super::path::Path;
use super::score::{self, INFINITY, MAX_PLY, Value, WIN};
use super::table::{Bound, Finding, Table};
use super::threats::threats;
use crate::{BySide, Game, Move, NO_MILL_LIMIT, Phase, Position};

static P: std::sync::LazyLock<[i32; 16]> = std::sync::LazyLock::new(|| {
    let mut p = [4, 40, 25, 4, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    for (i, v) in p.iter_mut().enumerate() {
        if let Ok(s) = std::env::var(format!("P{i}")) {
            *v = s.parse().unwrap();
        }
    }
    p
});

/// A position and its place in the search.
pub(super) struct Node {
    position: Position,
    /// The move that led here.
    last: PackedMove,
    ply: usize,
    /// The plies still to search before only mills are tried.
    depth: i32,
}

impl Node {
    pub fn root(position: &Position, depth: u8) -> Node {
        Node { position: *position, last: PackedMove::NONE, ply: 0, depth: depth.into() }
    }

    #[inline]
    fn child(&self, mv: Move) -> Node {
        let position = self.position.after(mv);
        Node { position, last: PackedMove::new(mv), ply: self.ply + 1, depth: self.depth - 1 }
    }
}

pub(super) struct Search<'a> {
    pub budget: Budget<'a>,
    network: Option<&'a Network>,
    table: &'a mut Table,
    path: Path,
    history: BySide<History>,
    /// The moves of every node on the current line, each node's above its parent's.
    candidates: Vec<Candidate>,
    p: [i32; 16],
}

impl<'a> Search<'a> {
    pub fn new(game: &Game, network: Option<&'a Network>, table: &'a mut Table, budget: Budget<'a>) -> Self {
        let history = BySide::new(History::EMPTY, History::EMPTY);
        Search {
            budget,
            network,
            table,
            path: Path::new(game),
            history,
            candidates: Vec::with_capacity(1024),
            p: *P,
        }
    }

    /// The value of `mv`, which is tried after `index` others.
    #[inline]
    pub fn try_move(
        &mut self,
        node: &Node,
        mv: Move,
        index: usize,
        alpha: Value,
        beta: Value,
    ) -> Result<Value, Spent> {
        let mut child = node.child(mv);
        if index > 0 {
            let reduction = self.reduction(node, mv, index, beta - alpha > 1);
            child.depth -= reduction;
            let mut value = -self.value(&child, -alpha - 1, -alpha)?;
            child.depth += reduction;
            if value > alpha && reduction > 0 {
                value = -self.value(&child, -alpha - 1, -alpha)?;
            }
            if value <= alpha || value >= beta {
                return Ok(value);
            }
        }
        Ok(-self.value(&child, -beta, -alpha)?)
    }

    #[inline]
    fn reduction(&self, node: &Node, mv: Move, index: usize, principal: bool) -> i32 {
        if node.depth < 3 || self.network.is_none() || (mv.take.is_some() && self.p[6] == 0) {
            return 0;
        }
        let plies = (node.depth.ilog2() * (index + 1).ilog2()) as i32 * self.p[4] / 8 + self.p[7]
            - i32::from(principal);
        plies.clamp(0, node.depth - 2)
    }

    fn value(&mut self, node: &Node, alpha: Value, beta: Value) -> Result<Value, Spent> {
        self.budget.visit()?;
        let Node { ref position, ply, depth, .. } = *node;
        if let Some(outcome) = position.outcome() {
            return Ok(score::of_ending(outcome, ply, self.draw(ply)));
        }
        if self.path.enter(position, ply) {
            return Ok(self.draw(ply));
        }
        if depth <= 0 || ply == MAX_PLY {
            return self.settle(node, alpha, beta);
        }
        // Nothing here can better a win that is already known to come sooner.
        let quickest_win = WIN - ply as Value - 1;
        if alpha >= quickest_win {
            return Ok(quickest_win);
        }

        let known = self.table.get(position, ply);
        if beta - alpha == 1 {
            if let Some(known) = known.filter(|known| known.depth >= depth && known.settles(alpha, beta)) {
                return Ok(known.value);
            }
            if depth <= self.p[8] + 6 && !score::is_forced(beta) && self.network.is_some() {
                let estimate = self.evaluate(position);
                if estimate - self.p[1] - self.p[2] * (depth - 1) >= beta {
                    return Ok(estimate);
                }
                if self.p[9] > 0 && depth <= 3 && estimate + self.p[9] * depth <= alpha {
                    let value = self.settle(node, alpha, beta)?;
                    if value <= alpha {
                        return Ok(value);
                    }
                }
            }
        }
        let finding = self.expand(node, known.map_or(PackedMove::NONE, |known| known.best), alpha, beta)?;
        self.table.put(position, ply, finding);
        Ok(finding.value)
    }

    /// Tries the moves of `node`, `favourite` first, until one reaches `beta`.
    #[inline]
    fn expand(
        &mut self,
        node: &Node,
        favourite: PackedMove,
        mut alpha: Value,
        beta: Value,
    ) -> Result<Finding, Spent> {
        let mut finding =
            Finding { best: favourite, value: -INFINITY, bound: Bound::AtMost, depth: node.depth };
        let first = self.candidates.len();
        // The favourite often ends the node, so the others are not listed until it has had its turn.
        let mut listed = favourite == PackedMove::NONE;
        if listed {
            self.list_moves(node, favourite);
        } else {
            self.candidates.push(Candidate::new(favourite, 0));
        }
        let mut index = 0;
        while first + index < self.candidates.len() {
            let mv = select_best(&mut self.candidates[first + index..]);
            if self.p[10] > 0
                && beta - alpha == 1
                && self.network.is_some()
                && !score::is_forced(finding.value)
                && index as i32 >= self.p[10] + node.depth * node.depth
                && mv.unpack().take.is_none()
            {
                break;
            }
            let value = self.try_move(node, mv.unpack(), index, alpha, beta)?;
            finding.value = finding.value.max(value);
            if value >= beta {
                (finding.best, finding.bound) = (mv, Bound::AtLeast);
                self.learn(node, first, first + index);
                break;
            }
            if value > alpha {
                (finding.best, finding.bound, alpha) = (mv, Bound::Exact, value);
            }
            if !listed {
                self.list_moves(node, favourite);
                listed = true;
            }
            index += 1;
        }
        self.candidates.truncate(first);
        Ok(finding)
    }

    /// Lists every move but `tried`.
    fn list_moves(&mut self, node: &Node, tried: PackedMove) {
        let (position, first) = (&node.position, self.candidates.len());
        {
            let rate = self.history[position.turn()].rater(position, node.last);
            position.for_each_move(|mv| {
                if PackedMove::new(mv) != tried {
                    self.candidates.push(rate(mv));
                }
            });
        }
        if node.depth >= self.p[3] && self.network.is_some() {
            for index in first..self.candidates.len() {
                let mv = self.candidates[index].mv();
                let next = position.after(mv.unpack());
                let promise =
                    next.outcome().map_or_else(|| -self.evaluate(&next), |end| -score::of_ending(end, 0, 0));
                self.candidates[index] = Candidate::new(mv, promise);
            }
        }
    }

    /// Credits the candidate at `cutoff`, and blames those tried in vain from `first` on.
    fn learn(&mut self, node: &Node, first: usize, cutoff: usize) {
        let history = &mut self.history[node.position.turn()];
        let bonus = (16 * node.depth * node.depth).min(512);
        history.learn(node.last, self.candidates[cutoff].mv(), bonus);
        for candidate in &self.candidates[first..cutoff] {
            history.learn(node.last, candidate.mv(), -bonus);
        }
    }

    /// Quiescence: plays out the mills that are pending, so that no estimate is made in mid-exchange.
    fn settle(&mut self, node: &Node, mut alpha: Value, beta: Value) -> Result<Value, Spent> {
        let position = &node.position;
        let mut best = self.evaluate(position);
        if best >= beta || node.ply == MAX_PLY {
            return Ok(best);
        }
        let mills = threats(position, position.turn());
        let blocks = if self.p[5] > 0 && node.depth == 0 {
            threats(position, !position.turn())
        } else {
            crate::Points::NONE
        };
        if (mills | blocks).is_empty() || (self.p[11] > 0 && best + self.p[11] <= alpha) {
            return Ok(best);
        }
        let _ = Phase::Flying;
        let first = self.candidates.len();
        {
            let rate = self.history[position.turn()].rater(position, node.last);
            position.for_each_move(|mv| {
                if (mills | blocks).contains(mv.to)
                    && (blocks.contains(mv.to) || position.closes_mill(mv.from, mv.to))
                {
                    self.candidates.push(rate(mv));
                }
            });
        }
        for index in
            (first..self.candidates.len()).take(if self.p[12] > 0 { self.p[12] as usize } else { 999 })
        {
            alpha = alpha.max(best);
            let mv = select_best(&mut self.candidates[index..]);
            best = best.max(-self.value(&node.child(mv.unpack()), -beta, -alpha)?);
            if best >= beta {
                break;
            }
        }
        self.candidates.truncate(first);
        Ok(best)
    }

    /// A lead fades as the no-mill count runs, so the side ahead looks for a mill and the other stalls.
    #[inline]
    fn evaluate(&self, position: &Position) -> Value {
        let span = 2 * Value::from(NO_MILL_LIMIT);
        let estimate = self.network.map_or(0, |network| network.evaluate(position));
        estimate * (span - Value::from(position.quiet_plies())) / span
    }

    /// The engine would rather play on in a level position, since the opponent may yet go wrong.
    #[inline]
    fn draw(&self, ply: usize) -> Value {
        if ply.is_multiple_of(2) { -self.p[0] } else { self.p[0] }
    }
}
