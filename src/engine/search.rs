//! Principal variation search below the root.

use super::budget::{Aborted, Budget};
use super::eval_cache::EvalCache;
use super::network::Network;
use super::ordering::{Candidate, History, select_best};
use super::packed::PackedMove;
use super::path::Path;
use super::pruning::{self, Margins};
use super::request::Sequel;
use super::score::{self, INFINITY, MAX_PLY, TABLE_WIN, Value, WIN};
use super::threats::threats;
use super::transposition::{Bound, Entry, TranspositionTable};
use crate::cpu::Cpu;
use crate::tables::{TableValue, Tablebase};
use crate::{BySide, Game, Move, NO_MILL_LIMIT, Points, Position};

/// From this depth on, it pays to order moves by evaluating each.
const ORDER_BY_ESTIMATE: i32 = 5;

/// A position and its place in the search.
pub(super) struct Node {
    position: Position,
    /// The move that led here.
    last: PackedMove,
    ply: usize,
    /// The plies still to search before quiescence search takes over.
    depth: i32,
}

impl Node {
    pub fn root(position: &Position, depth: u8) -> Node {
        Node { position: *position, last: PackedMove::NONE, ply: 0, depth: depth.into() }
    }

    #[inline(always)]
    fn child(&self, mv: Move) -> Node {
        let position = self.position.after(mv);
        Node { position, last: PackedMove::new(mv), ply: self.ply + 1, depth: self.depth - 1 }
    }
}

pub(super) struct Search<'a, C> {
    cpu: C,
    pub budget: Budget<'a>,
    /// The engine values a draw this far below zero, so that it plays on in a level position and the opponent can
    /// still go wrong.
    pub contempt: Value,
    network: Option<&'a Network>,
    margins: Margins,
    tablebase: Option<&'a Tablebase>,
    transpositions: &'a mut TranspositionTable,
    eval_cache: &'a mut EvalCache,
    path: Path,
    history: BySide<History>,
    /// A stack of move lists, one for each node on the current line.
    candidates: Vec<Candidate>,
}

impl<'a, C: Cpu> Search<'a, C> {
    pub fn new(
        cpu: C,
        game: &Game,
        network: Option<&'a Network>,
        tablebase: Option<&'a Tablebase>,
        transpositions: &'a mut TranspositionTable,
        eval_cache: &'a mut EvalCache,
        budget: Budget<'a>,
    ) -> Self {
        let history = BySide::new(History::EMPTY, History::EMPTY);
        let rules = game.position().rules();
        eval_cache.switch_to(rules, network);
        Search {
            cpu,
            budget,
            contempt: 0,
            network,
            margins: Margins::of(rules.variant()),
            tablebase: tablebase.filter(|_| rules.after_placing().can_be_solved()),
            transpositions,
            eval_cache,
            path: Path::new(game),
            history,
            candidates: Vec::new(),
        }
    }

    /// Up to `plies` best moves from `position` on, as far as the transposition table has them.
    pub fn expected_from(&self, mut position: Position, plies: u8) -> Sequel {
        let mut line = Sequel::default();
        for mv in line.iter_mut().take(plies.into()) {
            *mv = self.transpositions.probe(&position, 0).map_or(PackedMove::NONE, |entry| entry.best);
            if *mv == PackedMove::NONE {
                break;
            }
            position = position.after(mv.unpack());
        }
        line
    }

    /// The value of `mv`, once `tried` other moves have been searched. Every move but the first is expected
    /// to be worse, so it gets a reduced null-window search, and a full one only if it beats `alpha`.
    #[inline(always)]
    pub fn try_move(
        &mut self,
        node: &Node,
        mv: Move,
        tried: usize,
        alpha: Value,
        beta: Value,
    ) -> Result<Value, Aborted> {
        let mut child = node.child(mv);
        self.eval_cache.prefetch(self.cpu, &child.position);
        if child.depth > 0 {
            self.transpositions.prefetch(self.cpu, &child.position);
        }
        if tried > 0 {
            let reduction =
                if self.prunes() { pruning::reduction(tried, node.depth, beta - alpha > 1) } else { 0 };
            child.depth -= reduction;
            let mut value = -self.alpha_beta(&child, -alpha - 1, -alpha)?;
            child.depth += reduction;
            if value > alpha && reduction > 0 {
                value = -self.alpha_beta(&child, -alpha - 1, -alpha)?;
            }
            if value <= alpha || value >= beta {
                return Ok(value);
            }
        }
        Ok(-self.alpha_beta(&child, -beta, -alpha)?)
    }

    /// The value of `node` if it lies between `alpha` and `beta`, or else a bound on it.
    #[inline(always)]
    fn alpha_beta(&mut self, node: &Node, alpha: Value, beta: Value) -> Result<Value, Aborted> {
        // This is the one real call for each node. Everything else is inlined into it, and so gets the CPU's
        // instructions.
        self.cpu.run(
            #[inline(always)]
            || self.visit(node, alpha, beta),
        )
    }

    #[inline(always)]
    fn visit(&mut self, node: &Node, alpha: Value, beta: Value) -> Result<Value, Aborted> {
        self.budget.visit()?;
        let Node { ref position, ply, depth, .. } = *node;
        if let Some(outcome) = position.outcome() {
            return Ok(score::of_ending(outcome, ply, self.draw(ply)));
        }
        if self.path.enter(position, ply) {
            return Ok(self.draw(ply));
        }
        if let Some(value) = self.probe_tablebase(position, ply) {
            return Ok(value);
        }
        if depth <= 0 || ply == MAX_PLY {
            return self.quiesce(node, alpha, beta);
        }
        // Mate distance pruning: no move here can beat a quicker win that is already known.
        let quickest_win = WIN - ply as Value - 1;
        if alpha >= quickest_win {
            return Ok(quickest_win);
        }

        let null_window = beta - alpha == 1;
        if null_window && self.prunes() && depth <= pruning::REVERSE_FUTILITY_DEPTH && !score::is_forced(beta)
        {
            let estimate = self.evaluate(position);
            if self.margins.reverse_futility_applies(estimate - beta, depth) {
                return Ok(estimate);
            }
        }
        let stored = self.transpositions.probe(position, ply);
        if let Some(stored) = stored
            && null_window
            && stored.depth >= depth
            && stored.allows_cutoff(alpha, beta)
        {
            return Ok(stored.value);
        }
        let entry =
            self.search_moves(node, stored.map_or(PackedMove::NONE, |stored| stored.best), alpha, beta)?;
        self.transpositions.store(position, ply, entry);
        Ok(entry.value)
    }

    /// Probes only just after a removal or a placement. No earlier position can recur then, so the game's
    /// repetitions cannot change the tablebase's result.
    #[inline(always)]
    fn probe_tablebase(&mut self, position: &Position, ply: usize) -> Option<Value> {
        let tablebase = self.tablebase.filter(|_| position.quiet_plies() == 0)?;
        let value = tablebase.probe(position)?;
        self.budget.poll_soon();
        Some(match value {
            TableValue::Win(_) => TABLE_WIN - ply as Value,
            TableValue::Loss(_) => ply as Value - TABLE_WIN,
            // Keep a little of the evaluation, so that the engine does not give men away in a drawn position.
            TableValue::Draw => self.evaluate(position) / 4,
        })
    }

    /// Searches the moves of `node` until one reaches `beta`, starting with the transposition table's
    /// `hash_move`.
    #[inline(always)]
    fn search_moves(
        &mut self,
        node: &Node,
        hash_move: PackedMove,
        mut alpha: Value,
        beta: Value,
    ) -> Result<Entry, Aborted> {
        let mut entry = Entry { best: hash_move, value: -INFINITY, bound: Bound::Upper, depth: node.depth };
        let may_skip = beta - alpha == 1 && self.prunes();
        let first = self.candidates.len();
        // The hash move often causes a cutoff, so the other moves are generated only after it has failed to.
        let unlisted_from = usize::from(hash_move != PackedMove::NONE);
        if unlisted_from > 0 {
            self.candidates.push(Candidate::new(hash_move, 0));
        }
        for tried in 0.. {
            if tried == unlisted_from {
                self.list_moves(node, hash_move);
            }
            let Some(packed) = select_best(&mut self.candidates[first + tried..]) else { break };
            let mv = packed.unpack();
            // Never prune while every move so far loses by force, or a skipped defence would look like a
            // loss.
            if may_skip
                && mv.take.is_none()
                && !score::is_forced(entry.value)
                && pruning::late_move_applies(tried, node.depth)
            {
                break;
            }
            let value = self.try_move(node, mv, tried, alpha, beta)?;
            entry.value = entry.value.max(value);
            if value >= beta {
                (entry.best, entry.bound) = (packed, Bound::Lower);
                self.update_history(node, first, first + tried);
                break;
            }
            if value > alpha {
                (entry.best, entry.bound, alpha) = (packed, Bound::Exact, value);
            }
        }
        self.candidates.truncate(first);
        Ok(entry)
    }

    /// Quiescence search: plays on while mills can be closed, so that no position is evaluated just before a
    /// removal. On its first ply it also tries blocking the opponent's mills.
    #[inline(always)]
    fn quiesce(&mut self, node: &Node, alpha: Value, beta: Value) -> Result<Value, Aborted> {
        let position = &node.position;
        let mut best = self.evaluate(position);
        if best >= beta || node.ply == MAX_PLY || self.margins.delta_applies(alpha - best) {
            return Ok(best);
        }
        let mills = threats(position, position.turn());
        let blocks = if node.depth == 0 { threats(position, !position.turn()) } else { Points::NONE };
        if (mills | blocks).is_empty() {
            return Ok(best);
        }
        let first = self.candidates.len();
        // In Three a mill removes nothing.
        let plain = if position.rules.mill_wins() { mills | blocks } else { blocks };
        self.list_by_history(node, mills | blocks, plain, PackedMove::NONE);
        for tried in 0..pruning::QUIESCENCE_MOVES {
            let Some(mv) = select_best(&mut self.candidates[first + tried..]) else { break };
            best = best.max(-self.alpha_beta(&node.child(mv.unpack()), -beta, -alpha.max(best))?);
            if best >= beta {
                break;
            }
        }
        self.candidates.truncate(first);
        Ok(best)
    }

    /// Pushes every move except `tried` onto the candidates.
    #[inline(always)]
    fn list_moves(&mut self, node: &Node, tried: PackedMove) {
        let first = self.candidates.len();
        self.list_by_history(node, node.position.empty(), node.position.empty(), tried);
        if node.depth < ORDER_BY_ESTIMATE || !self.prunes() {
            return;
        }
        for index in first..self.candidates.len() {
            let mv = self.candidates[index].mv();
            let next = node.position.after(mv.unpack());
            let reply =
                next.outcome().map_or_else(|| self.evaluate(&next), |end| score::of_ending(end, 0, 0));
            self.candidates[index] = Candidate::new(mv, -reply);
        }
    }

    /// Pushes the moves of [`Position::for_each_move_to`] onto the candidates, except `tried`.
    #[inline(never)]
    fn list_by_history(&mut self, node: &Node, closing: Points, plain: Points, tried: PackedMove) {
        self.cpu.run(
            #[inline(always)]
            || {
                let rate = self.history[node.position.turn()].rater(&node.position, node.last);
                node.position.for_each_move_to(
                    closing,
                    plain,
                    #[inline(always)]
                    |mv| {
                        if PackedMove::new(mv) != tried {
                            self.candidates.push(rate(mv));
                        }
                    },
                );
            },
        );
    }

    /// Rewards the candidate at index `cutoff`, and penalises those from `first` that were tried before it.
    #[inline(always)]
    fn update_history(&mut self, node: &Node, first: usize, cutoff: usize) {
        let history = &mut self.history[node.position.turn()];
        let bonus = (16 * node.depth * node.depth).min(512);
        history.update(node.last, self.candidates[cutoff].mv(), bonus);
        for candidate in &self.candidates[first..cutoff] {
            history.update(node.last, candidate.mv(), -bonus);
        }
    }

    /// The network's evaluation, scaled down as the no-mill count rises. That makes the side ahead look for a
    /// mill, and the other side play for time.
    #[inline(always)]
    fn evaluate(&mut self, position: &Position) -> Value {
        let Some(network) = self.network else { return 0 };
        let value = self.eval_cache.get(self.cpu, network, position);
        let scaled = |limit: u16| {
            value * (2 * Value::from(limit) - Value::from(position.quiet_plies())) / (2 * Value::from(limit))
        };
        // Dividing by a constant is much quicker.
        match position.no_mill_limit() {
            NO_MILL_LIMIT => scaled(NO_MILL_LIMIT),
            limit => scaled(limit),
        }
    }

    /// Pruning relies on the evaluation, so it is off for Three, which has no network.
    #[inline(always)]
    fn prunes(&self) -> bool {
        self.network.is_some()
    }

    /// The value of a draw for the side to move, `ply` plies from the root. The engine moves at even plies.
    #[inline(always)]
    fn draw(&self, ply: usize) -> Value {
        if ply.is_multiple_of(2) { -self.contempt } else { self.contempt }
    }
}
