//! Fits the evaluation for one game by self-play, starting from random weights.
//!
//!     cargo run --release -p morris --example tune -- nine 220 src/engine/weights/nine.bin
//!
//! Each round plays games with the weights so far, then learns from the recent rounds' positions.
//! Nothing depends on the clock, so the same command writes the same file.

mod model;
mod optimiser;
mod self_play;

use std::collections::VecDeque;
use std::error::Error;

use fastrand::Rng;
use morris::engine::tuning::engine_with;
use morris::tables::Symmetry;
use morris::{Rules, Switches};

use model::Model;
use optimiser::Adam;
use self_play::Sample;

const POSITIONS_PER_ROUND: usize = 10_000;
const BATCHES_PER_ROUND: usize = 500;
const BATCH: usize = 1024;
/// The nodes per move in the first round and in the last. A long search would be wasted on the early, poor
/// weights.
const NODES: (f32, f32) = (300.0, 1500.0);
const LEARNING_RATE: (f32, f32) = (0.002, 0.00005);

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [game, rounds, file] = &arguments[..] else {
        return Err("usage: tune GAME ROUNDS FILE".into());
    };
    let common: Rules = game.parse()?;
    let without_flying = Rules::new(common.variant(), Switches { flying: false, ..Switches::COMMON });
    let rule_sets =
        if without_flying == common { vec![common] } else { vec![common, common, without_flying] };
    let rounds: usize = rounds.parse()?;

    let mut rng = Rng::with_seed(1);
    let mut model = Model::random(&mut rng);
    let mut optimiser = Adam::default();
    let mut samples = VecDeque::new();
    for round in 1..=rounds {
        let along = |(first, last): (f32, f32)| first + (last - first) * round as f32 / rounds as f32;

        let mut engine = engine_with(&model.quantised());
        let enough = samples.len() + POSITIONS_PER_ROUND;
        while samples.len() < enough {
            let rules = rule_sets[rng.usize(..rule_sets.len())];
            samples.extend(self_play::play(&mut engine, rules, along(NODES) as u64, &mut rng));
        }
        // Drop the older half of the samples, which came from much weaker weights.
        samples.drain(..samples.len().saturating_sub(POSITIONS_PER_ROUND * (round / 2 + 1)));

        let mut error = 0.0;
        for _ in 0..BATCHES_PER_ROUND {
            let batch = draw_batch(&samples, rule_sets[0], &mut rng);
            let (gradient, batch_error) = model.gradient(&batch);
            optimiser.step(&mut model, &gradient, along(LEARNING_RATE));
            error += batch_error / BATCHES_PER_ROUND as f32;
        }
        println!("round {round}: mean squared error {error:.5}");
        std::fs::write(file, model.quantised())?;
    }
    Ok(())
}

fn draw_batch(samples: &VecDeque<Sample>, rules: Rules, rng: &mut Rng) -> Vec<Sample> {
    let mut batch: Vec<Sample> = (0..BATCH).map(|_| samples[rng.usize(..samples.len())]).collect();
    for sample in &mut batch {
        let symmetry = Symmetry { quarter_turns: rng.u32(..4), mirror: rng.bool(), inside_out: rng.bool() };
        sample.features.planes = sample.features.planes.map(|plane| symmetry.apply(rules.board(), plane));
    }
    batch
}
