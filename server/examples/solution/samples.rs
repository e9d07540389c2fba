//! Writes positions with their exact values, for `examples/tune`.

use std::fs::File;
use std::io::{BufWriter, Write};

use fastrand::Rng;
use morris::engine::Engine;
use morris::engine::tuning::{Features, Labelled};
use morris::tables::{TableValue, Tablebase};
use morris::{Game, Position, Rules};

use crate::games;

/// Mostly the quick ones among the good steps.
const STEPS: [u64; 8] = [4, 7, 8, 8, 8, 8, 9, 9];
/// A search meets far odder positions than a game does. So this many random lines lead off each position.
const LINES: usize = 3;
const LINE_PLIES: usize = 2;
/// The network also serves Nine without flying, and must not forget that.
const WITHOUT_FLYING_ONE_IN: u32 = 12;

pub fn write(tables: &Tablebase, count: usize, file: &str) -> anyhow::Result<()> {
    let (mut engine, mut rng, mut positions) = (Engine::new(), Rng::with_seed(1), Vec::new());
    while positions.len() < count {
        let rules = if rng.u32(..WITHOUT_FLYING_ONE_IN) == 0 { Rules::NineNoFlying } else { Rules::Nine };
        for position in &games::play(&mut engine, rules, &STEPS, &mut rng).positions()[4..] {
            add_lines(position, &mut positions, &mut rng);
        }
    }
    positions.sort_by_cached_key(Tablebase::order);
    let mut out = BufWriter::new(File::create(file)?);
    for position in &positions {
        let value = tables.probe(position).map(|value| match value {
            TableValue::Win(_) => 1,
            TableValue::Draw => 0,
            TableValue::Loss(_) => -1,
        });
        out.write_all(&Labelled { features: Features::of(position), value }.to_bytes())?;
    }
    Ok(out.flush()?)
}

fn add_lines(start: &Position, positions: &mut Vec<Position>, rng: &mut Rng) {
    let mut game = Game::new(*start);
    positions.extend(game.outcome().is_none().then_some(start));
    for _ in 0..LINES {
        game.truncate(0);
        for _ in 0..LINE_PLIES {
            let Some(mv) = rng.choice(game.legal_moves()) else { break };
            game.play(mv).expect("the move is legal");
            positions.extend(game.outcome().is_none().then_some(game.position()));
        }
    }
}
