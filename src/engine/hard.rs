//! Hard's choice of move: ever deeper searches from the root, until the budget is spent.

use std::sync::Arc;

use fastrand::Rng;

use super::budget::{Budget, Spent};
use super::estimates::Estimates;
use super::network::Network;
use super::packed::PackedMove;
use super::score::{self, INFINITY, Value};
use super::search::{Node, Search};
use super::table::Table;
use super::{Report, Score};
use crate::tables::{self, Tablebase};
use crate::{Game, Move, Position, Rules};

const TABLE_BYTES: usize = 4 << 20;
/// The most that chance adds to a move in each of a side's first turns, so that games open differently.
const OPENING_WHIMS: [Value; 4] = [60, 30, 15, 10];
/// Self-play needs less, since it opens with random moves.
const TRAINING_WHIMS: [Value; 4] = [5, 5, 5, 0];

pub(super) struct Hard {
    table: Table,
    estimates: Estimates,
    /// The game whose searches filled the table.
    remembered: Option<Game>,
    networks: fn(Rules) -> Option<&'static Network>,
    /// Stands in for the built-in network while one is being fitted.
    trainee: Option<Network>,
    tables: Option<Arc<Tablebase>>,
}

struct RootMove {
    mv: Move,
    whim: Value,
}

impl Default for Hard {
    fn default() -> Hard {
        Hard::with_networks(Network::built_in)
    }
}

impl Hard {
    pub fn training(network: Network) -> Hard {
        // Self-play searches are short, and quicker with a table that stays in the cache.
        Hard { table: Table::new(TABLE_BYTES / 32), trainee: Some(network), ..Hard::default() }
    }

    pub fn with_tables(tables: Arc<Tablebase>) -> Hard {
        Hard { tables: Some(tables), ..Hard::default() }
    }

    pub fn with_networks(networks: fn(Rules) -> Option<&'static Network>) -> Hard {
        let (table, estimates) = (Table::new(TABLE_BYTES), Estimates::default());
        Hard { table, estimates, remembered: None, networks, trainee: None, tables: None }
    }

    pub fn forget(&mut self) {
        self.remembered = None;
    }

    /// Without `rng` it never prefers a lesser move for variety's sake.
    pub fn choose(
        &mut self,
        game: &Game,
        moves: &[Move],
        budget: Budget,
        rng: Option<&mut Rng>,
        report: &mut dyn FnMut(Report),
    ) -> Move {
        if budget.is_fixed() || !self.remembered.as_ref().is_some_and(|earlier| continues(game, earlier)) {
            self.table.clear();
        }
        self.remembered = (!budget.is_fixed()).then(|| game.clone());

        let tables = self.tables.clone();
        let Some((best, value)) = tables.as_ref().and_then(|tables| tables.best_moves(game, moves)) else {
            return self.deepen(game, moves, tables.as_deref(), budget, rng, report);
        };
        let score = match value {
            Some(tables::Value::Win(_)) => Score::TableWin,
            Some(tables::Value::Loss(_)) => Score::TableLoss,
            // Among equal draws, the evaluation knows which is the more pleasant to play.
            Some(tables::Value::Draw) if best.len() > 1 => {
                let mut drawn = |found| report(Report { score: Score::Estimate(0), ..found });
                return self.deepen(game, &best, None, budget, rng, &mut drawn);
            }
            Some(tables::Value::Draw) | None => Score::Estimate(0),
        };
        report(Report { depth: 1, nodes: moves.len() as u64, score, best: best[0] });
        best[0]
    }

    /// The move that the tables or the last search favour in a later position of its game.
    pub fn expects(&self, game: &Game) -> Option<Move> {
        if let Some((best, _)) =
            self.tables.as_ref().and_then(|all| all.best_moves(game, &game.legal_moves()))
        {
            return best.first().copied();
        }
        let best = self.table.get(game.position(), 0)?.best;
        (best != PackedMove::NONE).then(|| best.unpack())
    }

    fn deepen(
        &mut self,
        game: &Game,
        moves: &[Move],
        tables: Option<&Tablebase>,
        budget: Budget,
        mut rng: Option<&mut Rng>,
        report: &mut dyn FnMut(Report),
    ) -> Move {
        let position = game.position();
        let most = self.whim(position);
        let mut whim = || rng.as_mut().map_or(0, |rng| rng.i32(0..=most));
        let mut moves: Vec<_> = moves.iter().map(|&mv| RootMove { mv, whim: whim() }).collect();
        let network = self.trainee.as_ref().or_else(|| (self.networks)(position.rules()));
        let mut search = Search::new(game, network, tables, &mut self.table, &mut self.estimates, budget);
        for depth in 1..=search.budget.depth() {
            let Ok(value) = promote_best(&mut search, position, &mut moves, depth) else { break };
            report(Report {
                depth,
                nodes: search.budget.nodes(),
                score: Score::of(value),
                best: moves[0].mv,
            });
            // Reductions can hide a quicker win or a way out, so look somewhat past the end.
            if score::plies_to_proof(value).is_some_and(|plies| plies + plies / 2 + 2 <= depth.into()) {
                break;
            }
        }
        moves[0].mv
    }

    fn whim(&self, position: &Position) -> Value {
        let whims = if self.trainee.is_some() { TRAINING_WHIMS } else { OPENING_WHIMS };
        let turn = usize::from((position.board().points() - position.empty()).len() / 2);
        let placing = position.in_hand(position.turn()) > 0;
        whims.get(turn).copied().filter(|_| placing).unwrap_or(0)
    }
}

/// Whether `game` is `earlier` played on, with the same side to move. Stored values depend on the
/// history and on who is avoiding a draw, so they are good for no other game.
fn continues(game: &Game, earlier: &Game) -> bool {
    game.positions().starts_with(earlier.positions()) && game.position().turn() == earlier.position().turn()
}

/// Searches every move to `depth`. The best so far is always first, so an unfinished pass is not lost.
fn promote_best(
    search: &mut Search,
    position: &Position,
    moves: &mut [RootMove],
    depth: u8,
) -> Result<Value, Spent> {
    let root = Node::root(position, depth);
    let (mut best, mut best_whim) = (-INFINITY, 0);
    for index in 0..moves.len() {
        let RootMove { mv, whim } = moves[index];
        let to_beat = if score::is_forced(best) { best } else { best + best_whim - whim };
        let value = search.try_move(&root, mv, index, to_beat, INFINITY)?;
        if value > to_beat {
            (best, best_whim) = (value, whim);
            moves[..=index].rotate_right(1);
        }
    }
    Ok(best)
}
