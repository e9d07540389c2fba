//! Counts how often Hard, without tables or book, gives away a win or a draw.

use std::collections::BTreeMap;
use std::fs;
use std::sync::OnceLock;

use anyhow::Context;
use fastrand::Rng;
use morris::engine::tuning::{LargeNetwork, Network, Shape};
use morris::engine::{Engine, Request, Strength};
use morris::tables::{Tablebase, Verdict};
use morris::{Game, Rules};
use morris_server::hard::large_network;

use crate::games;

const NODES: u64 = 400_000;
const STEPS: [u64; 6] = [2, 4, 6, 8, 10, 11];
/// The samples come from seed 1.
pub const SEED: u64 = 2;

static NETWORK: OnceLock<Network> = OnceLock::new();

pub fn count(tables: &Tablebase, positions: usize, weights: &str, seed: u64) -> anyhow::Result<()> {
    let weights = fs::read(weights)?;
    let network = Network::new(&weights).context("these are no weights")?;
    NETWORK.get_or_init(|| network);
    let mut hard = match Shape::of(weights.len()).is_some_and(|shape| shape.blocks > 1) {
        true => Engine::new().with_large_networks(|variant| {
            Some(LargeNetwork { network: NETWORK.get()?, ..large_network(variant)? })
        }),
        false => Engine::with_networks(|_| NETWORK.get()),
    };
    let (mut players, mut rng) = (Engine::new(), Rng::with_seed(seed));
    // For each phase: the positions, the wins given away, and the draws.
    let mut counts = BTreeMap::<&str, [usize; 3]>::new();
    while counts.values().map(|[positions, ..]| positions).sum::<usize>() < positions {
        let mut game = games::play(&mut players, Rules::Nine, &STEPS, &mut rng);
        game.truncate(rng.usize(..game.moves().len()));
        let verdicts = tables.verdicts(&game);
        let is_won = verdicts.iter().any(|(_, verdict)| *verdict == Some(Verdict::Wins));
        let errs =
            |verdict| if is_won { verdict != Some(Verdict::Wins) } else { verdict == Some(Verdict::Loses) };
        // Only a position counts in which one move errs and another does not.
        if (1..verdicts.len()).contains(&verdicts.iter().filter(|(_, verdict)| errs(*verdict)).count()) {
            let chosen =
                hard.best_move(&game, Request::new(Strength::HARD, rng.u64(..)).nodes(NODES), &|| false);
            let counts = counts.entry(phase(&game)).or_default();
            counts[0] += 1;
            counts[if is_won { 1 } else { 2 }] +=
                verdicts.iter().filter(|&&(mv, verdict)| Some(mv) == chosen && errs(verdict)).count();
        }
    }
    for (phase, [positions, wins, draws]) in counts {
        println!("{phase}: of {positions} positions, it gave away {wins} wins and {draws} draws");
    }
    Ok(())
}

fn phase(game: &Game) -> &'static str {
    let position = game.position();
    let [light, dark] = morris::Side::BOTH.map(|side| position.strength(side));
    match position.in_hand(position.turn()) {
        0 if light.min(dark) == 3 => "4, flying",
        0 => "3, sliding",
        _ if game.moves().len() < 8 => "1, the first 8 plies",
        _ => "2, later placing",
    }
}
