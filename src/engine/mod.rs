//! The computer opponent.
//!
//! It has no clock, thread or random source of its own and computes in integers, so the same request gives
//! the same answer on every platform.
//!
//! ```
//! use morris::engine::{Engine, Request, Strength};
//! use morris::{Game, Rules};
//!
//! let mut game = Game::new(Rules::Nine.start());
//! let request = Request::new(Strength::HARD, 7).depth(6);
//! let best = Engine::new().best_move(&game, request, &|| false).expect("the game has just begun");
//! game.play(best)?;
//! # Ok::<(), morris::IllegalMove>(())
//! ```

mod analysis;
pub mod bench;
mod budget;
mod casual;
mod eval_cache;
mod features;
mod hard;
mod network;
mod ordering;
mod packed;
mod path;
mod pruning;
mod request;
mod score;
mod search;
mod steering;
mod strength;
pub(crate) mod threats;
mod transposition;
mod traps;
pub mod tuning;

use std::sync::Arc;

use fastrand::Rng;

use crate::cpu::Instructions;
use crate::tables::Tablebase;
use crate::{Game, Move};
pub use analysis::Line;
use budget::Budget;
pub use budget::NODES_BETWEEN_POLLS;
use hard::Hard;
pub use request::{Report, Request};
pub use score::Score;
use strength::Method;
pub use strength::{Strength, UnknownStrength};

/// Chooses moves. One engine may serve any games, rule sets and strengths, in any order.
#[derive(Default)]
pub struct Engine {
    hard: Hard,
}

impl Engine {
    /// An engine with an empty transposition table and evaluation cache, of 4.5 MB in all.
    pub fn new() -> Engine {
        Engine::default()
    }

    /// An engine whose Hard plays perfectly in every position that `tablebase` holds.
    pub fn with_tables(tablebase: Arc<Tablebase>) -> Engine {
        Engine { hard: Hard::with_tablebase(tablebase) }
    }

    /// An engine that gets its networks from the caller, so that the built-in weights are not linked in.
    pub fn with_networks(networks: tuning::Networks) -> Engine {
        Engine { hard: Hard::with_networks(networks) }
    }

    /// Has Hard evaluate with these networks in the games that have one. The lower steps play as before.
    #[must_use]
    pub fn with_large_networks(mut self, networks: tuning::LargeNetworks) -> Engine {
        self.hard.large_networks = networks;
        self
    }

    /// An engine that uses only these instructions, instead of the widest that the processor has.
    pub fn with_instructions(instructions: Instructions) -> Engine {
        let mut engine = Engine::new();
        engine.hard.instructions = instructions;
        engine
    }

    /// Forgets every earlier search, so that the next one runs as it would in a new engine.
    pub fn clear(&mut self) {
        self.hard.clear();
    }

    /// A legal move, or `None` if the game is over.
    ///
    /// Easy and Medium finish by themselves. Hard searches until it reaches the request's limit, finds a
    /// forced result, or `stop` returns true. It calls `stop` every thousand or so positions.
    pub fn best_move(&mut self, game: &Game, request: Request, stop: &dyn Fn() -> bool) -> Option<Move> {
        self.search(game, request, stop, &mut |_| {})
    }

    /// As [`Engine::best_move`], and calls `report` after each depth that it finishes.
    pub fn search(
        &mut self,
        game: &Game,
        request: Request,
        stop: &dyn Fn() -> bool,
        report: &mut dyn FnMut(Report),
    ) -> Option<Move> {
        self.search_among(game, game.legal_moves(), request, stop, report)
    }

    /// As [`Engine::search`], with only these legal moves to choose from.
    pub fn search_among(
        &mut self,
        game: &Game,
        mut moves: Vec<Move>,
        request: Request,
        stop: &dyn Fn() -> bool,
        report: &mut dyn FnMut(Report),
    ) -> Option<Move> {
        if moves.len() < 2 {
            return moves.pop();
        }
        let mut rng = rng_for_move(request.seed, game);
        // Every step breaks ties by the order of the moves, so shuffling them varies its play.
        shuffle(&mut moves, &mut rng);

        // Below the top, `stop` is not heard. Those steps are quick, and so play the same on any machine.
        Some(match request.strength.method(game.position()) {
            Method::Casual(casual) => {
                casual.choose(game, &moves, Budget::new(request, &|| false), &mut rng, report)
            }
            Method::Shallow { depth, noise } => {
                let request = request.depth(depth.min(request.depth.unwrap_or(depth)));
                self.hard.choose_without_tables(
                    game,
                    &moves,
                    Budget::new(request, &|| false),
                    noise,
                    &mut rng,
                    report,
                )
            }
            Method::Full => {
                self.hard.choose(game, &moves, Budget::new(request, stop), Some(&mut rng), report)
            }
        })
    }
}

/// Mixes the ply into the seed, so that a caller who keeps one seed for a whole game still gets new random
/// numbers at each move.
fn rng_for_move(seed: u64, game: &Game) -> Rng {
    Rng::with_seed(Rng::with_seed(seed).u64(..) ^ game.moves().len() as u64).fork()
}

/// `Rng::shuffle` draws `usize`s, and so would order differently in 32-bit wasm.
fn shuffle(moves: &mut [Move], rng: &mut Rng) {
    moves.sort_by_cached_key(|_| rng.u32(..));
}
