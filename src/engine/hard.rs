//! The Hard level: it probes the tablebase, or else searches one ply deeper at a time until a limit is
//! reached.

use std::sync::Arc;

use fastrand::Rng;

use super::budget::{Aborted, Budget};
use super::eval_cache::EvalCache;
use super::network::Network;
use super::packed::PackedMove;
use super::score::{self, INFINITY, Value};
use super::search::{Node, Search};
use super::transposition::TranspositionTable;
use super::{Report, Score};
use crate::tables::{TableValue, Tablebase};
use crate::{Game, Move, Position, Variant};

const TRANSPOSITION_BYTES: usize = 4 << 20;
/// The largest random bonus for a root move in each of a side's first four turns. It varies the openings.
const OPENING_NOISE: [Value; 4] = [60, 30, 15, 10];
/// Self-play needs less noise, since it already opens with random moves.
const TRAINING_NOISE: [Value; 4] = [5, 5, 5, 0];

pub(super) struct Hard {
    transpositions: TranspositionTable,
    eval_cache: EvalCache,
    /// The game for which the transposition table's entries are valid.
    previous_game: Option<Game>,
    networks: fn(Variant) -> Option<&'static Network>,
    /// Replaces the built-in network while new weights are being trained.
    training_network: Option<Network>,
    tablebase: Option<Arc<Tablebase>>,
}

struct RootMove {
    mv: Move,
    noise: Value,
}

impl Default for Hard {
    fn default() -> Hard {
        Hard::with_networks(Network::built_in)
    }
}

impl Hard {
    pub fn training(network: Network) -> Hard {
        // Self-play searches are short, and quicker with a transposition table that fits the CPU's cache.
        Hard {
            transpositions: TranspositionTable::new(TRANSPOSITION_BYTES / 32),
            training_network: Some(network),
            ..Hard::default()
        }
    }

    pub fn with_tablebase(tablebase: Arc<Tablebase>) -> Hard {
        Hard { tablebase: Some(tablebase), ..Hard::default() }
    }

    pub fn with_networks(networks: fn(Variant) -> Option<&'static Network>) -> Hard {
        let (transpositions, eval_cache) =
            (TranspositionTable::new(TRANSPOSITION_BYTES), EvalCache::default());
        Hard {
            transpositions,
            eval_cache,
            previous_game: None,
            networks,
            training_network: None,
            tablebase: None,
        }
    }

    pub fn clear(&mut self) {
        self.previous_game = None;
    }

    /// The best of `moves`. Without `rng`, no noise is added in the opening.
    pub fn choose(
        &mut self,
        game: &Game,
        moves: &[Move],
        budget: Budget,
        rng: Option<&mut Rng>,
        report: &mut dyn FnMut(Report),
    ) -> Move {
        if budget.is_fixed() || !self.previous_game.as_ref().is_some_and(|earlier| continues(game, earlier)) {
            self.transpositions.clear();
        }
        self.previous_game = (!budget.is_fixed()).then(|| game.clone());

        let (tablebase, noise) = (self.tablebase.clone(), rng.map(|rng| (rng, self.opening_noise(game))));
        let Some((best, value)) = tablebase.as_ref().and_then(|tablebase| tablebase.best_moves(game, moves))
        else {
            return self.deepen_iteratively(game, moves, tablebase.as_deref(), budget, noise, report);
        };
        let score = match value {
            Some(TableValue::Win(_)) => Score::TableWin,
            Some(TableValue::Loss(_)) => Score::TableLoss,
            // Several moves draw, so let a search pick the one with the best evaluation.
            Some(TableValue::Draw) if best.len() > 1 => {
                let mut drawn = |found| report(Report { score: Score::Estimate(0), ..found });
                return self.deepen_iteratively(game, &best, None, budget, noise, &mut drawn);
            }
            Some(TableValue::Draw) | None => Score::Estimate(0),
        };
        report(Report::new(1, moves.len() as u64, score, best[0]));
        best[0]
    }

    /// The best of `moves` by a fresh search, after each has been given a random bonus of up to `noise`.
    pub fn choose_without_tables(
        &mut self,
        game: &Game,
        moves: &[Move],
        budget: Budget,
        noise: Value,
        rng: &mut Rng,
        report: &mut dyn FnMut(Report),
    ) -> Move {
        self.transpositions.clear();
        self.previous_game = None;
        let noise = noise.max(self.opening_noise(game));
        self.deepen_iteratively(game, moves, None, budget, Some((rng, noise)), report)
    }

    /// The best move that the tablebase or the transposition table has for a later position of the game last
    /// searched.
    pub fn expected_move(&self, game: &Game) -> Option<Move> {
        if let Some((best, _)) =
            self.tablebase.as_ref().and_then(|tablebase| tablebase.best_moves(game, &game.legal_moves()))
        {
            return best.first().copied();
        }
        let best = self.transpositions.probe(game.position(), 0)?.best;
        (best != PackedMove::NONE).then(|| best.unpack())
    }

    fn deepen_iteratively(
        &mut self,
        game: &Game,
        moves: &[Move],
        tablebase: Option<&Tablebase>,
        budget: Budget,
        mut noise: Option<(&mut Rng, Value)>,
        report: &mut dyn FnMut(Report),
    ) -> Move {
        let position = game.position();
        let mut noise = || noise.as_mut().map_or(0, |(rng, most)| rng.i32(0..=*most));
        let mut moves: Vec<_> = moves.iter().map(|&mv| RootMove { mv, noise: noise() }).collect();
        let network = self.training_network.as_ref().or_else(|| (self.networks)(position.rules().variant()));
        let mut search =
            Search::new(game, network, tablebase, &mut self.transpositions, &mut self.eval_cache, budget);
        for depth in 1..=search.budget.depth() {
            let Ok(value) = search_root(&mut search, position, &mut moves, depth) else { break };
            report(Report {
                depth,
                nodes: search.budget.nodes(),
                score: Score::of(value),
                best: moves[0].mv,
                sequel: search.expected_from(position.after(moves[0].mv), depth - 1),
            });
            // Reduced lines can hide a quicker win or a defence, so search somewhat deeper than the forced
            // result before trusting it.
            if score::plies_to_proof(value).is_some_and(|plies| plies + plies / 2 + 2 <= depth.into()) {
                break;
            }
        }
        moves[0].mv
    }

    fn opening_noise(&self, game: &Game) -> Value {
        let position = game.position();
        let limits = if self.training_network.is_some() { TRAINING_NOISE } else { OPENING_NOISE };
        // A game may begin with men on the board, and in Lasker Morris it may go on without adding any.
        let turn = game.moves().len().max((position.board().points() - position.empty()).len().into()) / 2;
        let placing = position.in_hand(position.turn()) > 0;
        limits.get(turn).copied().filter(|_| placing).unwrap_or(0)
    }
}

/// Whether `game` continues `earlier`, with the same side to move. Only then can the transposition table be
/// kept: its values depend on the game's repetitions, and on which side has contempt for a draw.
fn continues(game: &Game, earlier: &Game) -> bool {
    game.positions().starts_with(earlier.positions()) && game.position().turn() == earlier.position().turn()
}

/// Searches every move to `depth`. The best so far is moved to the front, so that an aborted pass still
/// counts.
fn search_root(
    search: &mut Search,
    position: &Position,
    moves: &mut [RootMove],
    depth: u8,
) -> Result<Value, Aborted> {
    let root = Node::root(position, depth);
    let (mut best, mut best_noise) = (-INFINITY, 0);
    for index in 0..moves.len() {
        let RootMove { mv, noise } = moves[index];
        let to_beat = if score::is_forced(best) { best } else { best + best_noise - noise };
        let value = search.try_move(&root, mv, index, to_beat, INFINITY)?;
        if value > to_beat {
            (best, best_noise) = (value, noise);
            moves[..=index].rotate_right(1);
        }
    }
    Ok(best)
}
