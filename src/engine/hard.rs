//! The Hard level: it probes the tablebase, or else searches one ply deeper at a time until a limit is
//! reached.

use std::sync::Arc;

use fastrand::Rng;

use super::budget::{Aborted, Budget};
use super::eval_cache::EvalCache;
use super::network::{Network, Networks};
use super::packed::PackedMove;
use super::score::{self, INFINITY, Value};
use super::search::{Node, Search};
use super::steering::{self, Steering};
use super::transposition::TranspositionTable;
use super::{Report, Score, traps};
use crate::cpu::{Cpu, Instructions, with_cpu};
use crate::tables::{TableValue, Tablebase};
use crate::{Game, Move, Position, Variant};

const TRANSPOSITION_BYTES: usize = 4 << 20;
/// The largest random bonus for a root move in each of a side's first four turns. It varies the openings
/// where there is no book.
const OPENING_NOISE: [Value; 4] = [60, 30, 15, 10];
/// With a book, Hard chooses among a random part of the moves that keep the value: in its first turn a third of
/// them, and in its second a half.
const OPENING_SHARES: [usize; 2] = [3, 2];
/// Self-play needs less noise, since it already opens with random moves.
const TRAINING_NOISE: [Value; 4] = [5, 5, 5, 0];
const CONTEMPT: Value = 4;

/// A network that only the full search has. The lower steps never do, since players' ratings rest on their strength.
#[derive(Clone, Copy)]
pub struct LargeNetwork {
    /// The evaluation.
    pub network: &'static Network,
    /// How far below a level position Hard values a draw in its own moves, if not as with any other network.
    pub contempt: Option<Value>,
}

/// Finds a game's large network, if it has one.
pub type LargeNetworks = fn(Variant) -> Option<LargeNetwork>;

pub(super) struct Hard {
    pub instructions: Instructions,
    transpositions: TranspositionTable,
    eval_cache: EvalCache,
    /// The game for which the transposition table's entries are valid.
    previous_game: Option<Game>,
    networks: Networks,
    pub large_networks: LargeNetworks,
    /// Replaces the built-in network while new weights are being trained.
    training_network: Option<Network>,
    tablebase: Option<Arc<Tablebase>>,
}

struct RootMove {
    mv: Move,
    /// Added to its value when moves are compared.
    bonus: Value,
}

/// What a search knows beside the rules, and what it makes of a draw.
#[derive(Clone, Copy)]
struct Outlook<'a> {
    tablebase: Option<&'a Tablebase>,
    large_network: Option<&'a Network>,
    contempt: Value,
}

impl Outlook<'_> {
    const PLAIN: Self = Outlook { tablebase: None, large_network: None, contempt: CONTEMPT };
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

    pub fn with_networks(networks: Networks) -> Hard {
        let (transpositions, eval_cache) =
            (TranspositionTable::new(TRANSPOSITION_BYTES), EvalCache::default());
        Hard {
            instructions: Instructions::best(),
            transpositions,
            eval_cache,
            previous_game: None,
            networks,
            large_networks: |_| None,
            training_network: None,
            tablebase: None,
        }
    }

    pub fn clear(&mut self) {
        self.previous_game = None;
    }

    /// The best of `moves`. Without `rng` it neither varies its openings nor sets traps.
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

        let tablebase = self.tablebase.clone();
        let large = (self.large_networks)(game.position().rules().variant());
        // A hint must judge a draw as a draw.
        let contempt = large.filter(|_| rng.is_some()).and_then(|large| large.contempt).unwrap_or(CONTEMPT);
        let outlook = Outlook { tablebase: None, large_network: large.map(|large| large.network), contempt };
        let known = tablebase.as_deref().and_then(|tablebase| {
            Some((tablebase, tablebase.best_moves(game, moves, &|| budget.is_stopped())?))
        });
        let Some((tablebase, (mut best, value))) = known else {
            let moves = with_noise(moves, rng, self.opening_noise(game));
            let outlook = Outlook { tablebase: tablebase.as_deref(), ..outlook };
            return self.deepen_iteratively(game, moves, outlook, budget, report);
        };
        let score = match value {
            Some(TableValue::Win(_)) => Score::TableWin,
            Some(TableValue::Loss(_)) => Score::TableLoss,
            Some(TableValue::Draw) | None => Score::Estimate(0),
        };
        if let Some(&share) = OPENING_SHARES.get(turn(game)).filter(|_| rng.is_some() && is_placing(game)) {
            best.truncate(best.len().div_ceil(share));
        }
        // Where the tables have no distance to go by, a search chooses among the moves that keep the value.
        // In the book it also runs for a single move, since callers show the line that it expects.
        if (best.len() == 1 && !is_placing(game)) || value.is_none_or(|value| value.plies().is_some()) {
            report(Report::new(1, moves.len() as u64, score, best[0]));
            return best[0];
        }
        let mut moves = with_noise(&best, None, 0);
        if value == Some(TableValue::Draw) && rng.is_some() {
            self.reward_traps(game, &mut moves, tablebase, &budget);
            let (position, rules) = (game.position(), game.position().rules());
            if rules.is_small() {
                let steering = Steering::new(
                    tablebase,
                    (self.networks)(rules.variant()),
                    budget.aside(steering::PROBES),
                );
                moves
                    .iter_mut()
                    .zip(steering.bonuses(position, &best))
                    .for_each(|(mv, bonus)| mv.bonus += bonus);
            }
        }

        self.deepen_iteratively(game, moves, outlook, budget, &mut |found| report(Report { score, ..found }))
    }

    fn reward_traps(&mut self, game: &Game, moves: &mut [RootMove], tablebase: &Tablebase, budget: &Budget) {
        // The opponent's searches get a table of their own, since they must not know what Hard knows.
        let own =
            std::mem::replace(&mut self.transpositions, TranspositionTable::new(TRANSPOSITION_BYTES / 64));
        let (count, mut next) = (moves.len(), game.clone());
        for RootMove { mv, bonus } in moves.iter_mut().take_while(|_| !budget.is_stopped()) {
            next.truncate(game.moves().len());
            let legal = next.play(*mv).map_or(Vec::new(), |()| next.legal_moves());
            let mut replies = Vec::new();
            if !legal.is_empty() {
                let budget = budget.beforehand(count, traps::DEPTH, traps::NODES);
                self.transpositions.clear();
                self.deepen_iteratively(
                    &next,
                    with_noise(&legal, None, 0),
                    Outlook::PLAIN,
                    budget,
                    &mut |found| replies.push(found.best),
                );
            }
            *bonus = traps::bonus(tablebase, &next, &replies);
        }
        self.transpositions = own;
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
        self.deepen_iteratively(game, with_noise(moves, Some(rng), noise), Outlook::PLAIN, budget, report)
    }

    /// The best move that the tablebase or the transposition table has for a later position of the game last
    /// searched.
    pub fn expected_move(&self, game: &Game) -> Option<Move> {
        let stored = self.transpositions.probe(game.position(), 0).map(|entry| entry.best);
        let searched = stored.filter(|&best| best != PackedMove::NONE).map(PackedMove::unpack);
        match self
            .tablebase
            .as_ref()
            .and_then(|tablebase| tablebase.best_moves(game, &game.legal_moves(), &|| true))
        {
            // Where a repetition might spoil the result, the line ends.
            Some((best, value)) => {
                value.and(searched.filter(|mv| best.contains(mv)).or(best.first().copied()))
            }
            None => searched,
        }
    }

    fn deepen_iteratively(
        &mut self,
        game: &Game,
        mut moves: Vec<RootMove>,
        Outlook { tablebase, large_network, contempt }: Outlook,
        budget: Budget,
        report: &mut dyn FnMut(Report),
    ) -> Move {
        let position = game.position();
        let network = large_network
            .or(self.training_network.as_ref())
            .or_else(|| (self.networks)(position.rules().variant()));
        let (transpositions, eval_cache) = (&mut self.transpositions, &mut self.eval_cache);
        with_cpu!(self.instructions, |cpu| {
            let mut search = Search::new(cpu, game, network, tablebase, transpositions, eval_cache, budget);
            search.contempt = contempt;
            search_each_depth(search, position, &mut moves, report);
        });
        moves[0].mv
    }

    fn opening_noise(&self, game: &Game) -> Value {
        let limits = if self.training_network.is_some() { TRAINING_NOISE } else { OPENING_NOISE };
        limits.get(turn(game)).copied().filter(|_| is_placing(game)).unwrap_or(0)
    }
}

/// How many turns the mover has had. A game may begin with men on the board, and in Lasker Morris it may go on
/// without adding any.
fn turn(game: &Game) -> usize {
    let position = game.position();
    game.moves().len().max((position.board().points() - position.empty()).len().into()) / 2
}

fn is_placing(game: &Game) -> bool {
    game.position().in_hand(game.position().turn()) > 0
}

/// Gives each move a random bonus of up to `most`.
fn with_noise(moves: &[Move], mut rng: Option<&mut Rng>, most: Value) -> Vec<RootMove> {
    moves.iter().map(|&mv| RootMove { mv, bonus: rng.as_mut().map_or(0, |rng| rng.i32(0..=most)) }).collect()
}

/// Whether `game` continues `earlier`, with the same side to move. Only then can the transposition table be
/// kept: its values depend on the game's repetitions, and on which side has contempt for a draw.
fn continues(game: &Game, earlier: &Game) -> bool {
    game.positions().starts_with(earlier.positions()) && game.position().turn() == earlier.position().turn()
}

fn search_each_depth(
    mut search: Search<impl Cpu>,
    position: &Position,
    moves: &mut [RootMove],
    report: &mut dyn FnMut(Report),
) {
    for depth in 1..=search.budget.depth() {
        let Ok(value) = search_root(&mut search, position, moves, depth) else { break };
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
}

/// Searches every move to `depth`. The best so far is moved to the front, so that an aborted pass still
/// counts.
fn search_root(
    search: &mut Search<impl Cpu>,
    position: &Position,
    moves: &mut [RootMove],
    depth: u8,
) -> Result<Value, Aborted> {
    let root = Node::root(position, depth);
    let (mut best, mut best_bonus) = (-INFINITY, 0);
    for index in 0..moves.len() {
        let RootMove { mv, bonus } = moves[index];
        let to_beat = if score::is_forced(best) { best } else { best + best_bonus - bonus };
        let value = search.try_move(&root, mv, index, to_beat, INFINITY)?;
        if value > to_beat {
            (best, best_bonus) = (value, bonus);
            moves[..=index].rotate_right(1);
        }
    }
    Ok(best)
}
