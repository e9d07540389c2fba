//! One round of gradient descent.

use std::collections::VecDeque;

use fastrand::Rng;
use morris::Board;
use morris::tables::Symmetry;

use crate::model::Model;
use crate::optimiser::Adam;
use crate::self_play::Sample;

const BATCHES_PER_ROUND: usize = 500;
const BATCH: usize = 1024;

/// Returns the mean squared error.
pub fn train(
    model: &mut Model,
    optimiser: &mut Adam,
    samples: &VecDeque<Sample>,
    board: Board,
    rate: f32,
    rng: &mut Rng,
) -> f32 {
    let mut error = 0.0;
    for _ in 0..BATCHES_PER_ROUND {
        let (gradient, batch_error) = model.gradient(&draw(samples, board, rng));
        optimiser.step(model, &gradient, rate);
        error += batch_error / BATCHES_PER_ROUND as f32;
    }
    error
}

fn draw(samples: &VecDeque<Sample>, board: Board, rng: &mut Rng) -> Vec<Sample> {
    let mut batch: Vec<Sample> = (0..BATCH).map(|_| samples[rng.usize(..samples.len())]).collect();
    for sample in &mut batch {
        let symmetry = Symmetry { quarter_turns: rng.u32(..4), mirror: rng.bool(), inside_out: rng.bool() };
        sample.features.planes = sample.features.planes.map(|plane| symmetry.apply(board, plane));
    }
    batch
}
