//! Trains a large network for the server by self-play, going on from one that already plays well.

use std::collections::VecDeque;
use std::error::Error;

use fastrand::Rng;
use morris::Rules;

use crate::model::Model;
use crate::optimiser::Adam;
use crate::self_play::Style;
use crate::{batch, self_play};

/// With fewer, the many weights would learn the first generation's positions by heart.
const POSITIONS_PER_GENERATION: usize = 800_000;
const GENERATIONS_KEPT: usize = 5;
const STYLE: Style = Style { nodes: 1000, played_out_one_in: 6 };
/// How many rounds of gradient descent there are for each generation that is kept.
const ROUNDS: usize = 12;
const FIRST_LEARNING_RATE: f32 = 0.001;

pub fn train(mut model: Model, rules: Rules, generations: usize, file: &str) -> Result<(), Box<dyn Error>> {
    let (mut optimiser, mut rng, mut samples) = (Adam::new(&model), Rng::with_seed(2), VecDeque::new());
    for generation in 1..=generations {
        samples.extend(self_play::samples(&model, rules, POSITIONS_PER_GENERATION, STYLE, &mut rng));
        samples.drain(..samples.len().saturating_sub(GENERATIONS_KEPT * POSITIONS_PER_GENERATION));
        let (rounds, mut error) = (ROUNDS * generation.min(GENERATIONS_KEPT), 0.0);
        for round in 0..rounds {
            let rate = FIRST_LEARNING_RATE * (1.0 - round as f32 / rounds as f32);
            error = batch::train(&mut model, &mut optimiser, &samples, rules.board(), rate, &mut rng);
        }
        println!("generation {generation}: mean squared error {error:.5}");
        std::fs::write(file, model.quantised())?;
    }
    Ok(())
}
