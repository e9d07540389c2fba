//! Fits the evaluation for one game by self-play, starting from random weights.
//!
//!     cargo run --release -p morris --example tune -- six 20 src/engine/weights/six.bin
//!
//! Each round plays games with the weights so far, then learns from the recent rounds' positions.
//! Nothing depends on the clock, so the same command writes the same file.
//!
//! The other forms go on from such weights; see `exact.rs`, `large.rs` and `docs/engine.md`.

mod batch;
mod exact;
mod large;
mod model;
mod optimiser;
mod self_play;

use std::collections::VecDeque;
use std::error::Error;

use fastrand::Rng;
use morris::Rules;

use model::Model;
use optimiser::Adam;
use self_play::Style;

const POSITIONS_PER_ROUND: usize = 10_000;
/// The nodes per move in the first round and in the last. A long search would be wasted on the early, poor
/// weights.
const NODES: (f32, f32) = (300.0, 1500.0);
const LEARNING_RATE: (f32, f32) = (0.002, 0.00005);

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let widened = |file, blocks| Model::read(file).map(|model| model.widened(blocks, &mut Rng::with_seed(1)));
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["large", game, start, generations, file] => {
            large::train(widened(start, 2)?, game.parse()?, generations.parse()?, file)
        }
        ["large-exact", start, teacher, samples, rounds, file] => {
            exact::refine(widened(start, 3)?, &Model::read(teacher)?, samples, rounds.parse()?, file)
        }
        [game, rounds, file] => by_self_play(game.parse()?, rounds.parse()?, file),
        [start, samples, rounds, file] => {
            exact::refine(widened(start, 1)?, &Model::read(start)?, samples, rounds.parse()?, file)
        }
        _ => Err("docs/engine.md has the forms of this command".into()),
    }
}

fn by_self_play(common: Rules, rounds: usize, file: &str) -> Result<(), Box<dyn Error>> {
    let mut rng = Rng::with_seed(1);
    let mut model = Model::random(&mut rng);
    let mut optimiser = Adam::new(&model);
    let mut samples = VecDeque::new();
    for round in 1..=rounds {
        let along = |(first, last): (f32, f32)| first + (last - first) * round as f32 / rounds as f32;

        let style = Style { nodes: along(NODES) as u64, played_out_one_in: 1 };
        samples.extend(self_play::samples(&model, common, POSITIONS_PER_ROUND, style, &mut rng));
        // Drop the older half of the samples, which came from much weaker weights.
        samples.drain(..samples.len().saturating_sub(POSITIONS_PER_ROUND * (round / 2 + 1)));

        let error = batch::train(
            &mut model,
            &mut optimiser,
            &samples,
            common.board(),
            along(LEARNING_RATE),
            &mut rng,
        );
        println!("round {round}: mean squared error {error:.5}");
        std::fs::write(file, model.quantised())?;
    }
    Ok(())
}
