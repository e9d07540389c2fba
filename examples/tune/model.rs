//! The engine's network in floating point, so that it can be trained by gradient descent.

use std::ops::Range;

use fastrand::Rng;
use morris::engine::tuning::{
    Features, HIDDEN_SCALE, INPUT_SCALE, INPUTS, NARROW, PLANES, POINTS, STAGE_WEIGHTS, STAGES, WIDE,
};

use crate::self_play::Sample;

/// Where a stage's biases and output weights lie, after its last whole row.
const BIASES: usize = 0;
const OUTPUT: usize = NARROW;

type Row = [f32; WIDE];

/// The weights, in the order of the engine's file.
pub struct Model {
    pub weights: Vec<f32>,
}

impl Model {
    pub fn random(rng: &mut Rng) -> Model {
        let weights = (0..STAGES / 2 * STAGE_WEIGHTS).map(|index| (rng.f32() - 0.5) * 24.0 / scale(index));
        Model { weights: weights.collect() }
    }

    /// The weights in a file, with every stage.
    pub fn read(file: &[u8]) -> Model {
        let copies = STAGES * STAGE_WEIGHTS / file.len();
        let bytes = file.chunks(STAGE_WEIGHTS).flat_map(|stage| stage.repeat(copies));
        Model {
            weights: bytes
                .enumerate()
                .map(|(index, byte)| f32::from(byte.cast_signed()) / scale(index))
                .collect(),
        }
    }

    /// The mover's prospects, from -1 to 1.
    pub fn predict(&self, features: &Features) -> f32 {
        forward(&self.weights[self.stage(features)], features).2
    }

    fn stage(&self, features: &Features) -> Range<usize> {
        let start = features.stage_among(self.weights.len() / STAGE_WEIGHTS) * STAGE_WEIGHTS;
        start..start + STAGE_WEIGHTS
    }

    /// The weights file.
    pub fn quantised(&self) -> Vec<u8> {
        let byte = |(index, weight): (usize, &f32)| ((weight * scale(index)).round() as i8).cast_unsigned();
        self.weights.iter().enumerate().map(byte).collect()
    }

    /// The gradient of the cross-entropy over `batch`, and the mean squared error.
    pub fn gradient(&self, batch: &[Sample]) -> (Vec<f32>, f32) {
        let mut gradient = vec![0.0; self.weights.len()];
        let mut squares = 0.0;
        for sample in batch {
            let stage = self.stage(&sample.features);
            squares += backpropagate(&self.weights[stage.clone()], &mut gradient[stage], sample).powi(2);
        }
        (gradient, squares / batch.len() as f32)
    }
}

/// The fixed-point value of 1.0 in the file, for the weight at `index`.
pub fn scale(index: usize) -> f32 {
    (if index % STAGE_WEIGHTS < INPUTS * WIDE { INPUT_SCALE } else { HIDDEN_SCALE }) as f32
}

/// The activations of both layers, and the prediction.
#[inline]
fn forward(weights: &[f32], features: &Features) -> (Row, [f32; NARROW], f32) {
    let (rows, last) = weights.as_chunks::<WIDE>();
    let mut wide = [0.0; WIDE];
    for_each_input(features, |input| add_scaled(&mut wide, &rows[input], 1.0));
    let wide = wide.map(|sum| sum.max(0.0));
    let narrow: [f32; NARROW] =
        std::array::from_fn(|unit| (last[BIASES + unit] + dot(&wide, &rows[INPUTS + unit])).max(0.0));
    let logit: f32 = narrow.iter().zip(&last[OUTPUT..]).map(|(activation, weight)| activation * weight).sum();
    (wide, narrow, (logit / 2.0).tanh())
}

/// Adds one sample's share to its stage's gradient, and returns the error of the prediction.
fn backpropagate(weights: &[f32], gradient: &mut [f32], sample: &Sample) -> f32 {
    let (rows, last) = weights.as_chunks::<WIDE>();
    let (wide, narrow, prediction) = forward(weights, &sample.features);
    let error = prediction - sample.target;

    let (row_slopes, last_slopes) = gradient.as_chunks_mut::<WIDE>();
    let mut wide_slopes = [0.0; WIDE];
    for unit in (0..NARROW).filter(|&unit| narrow[unit] > 0.0) {
        let slope = error * last[OUTPUT + unit];
        last_slopes[OUTPUT + unit] += error * narrow[unit];
        last_slopes[BIASES + unit] += slope;
        add_scaled(&mut row_slopes[INPUTS + unit], &wide, slope);
        add_scaled(&mut wide_slopes, &rows[INPUTS + unit], slope);
    }
    let wide_slopes = std::array::from_fn(|unit| if wide[unit] > 0.0 { wide_slopes[unit] } else { 0.0 });
    for_each_input(&sample.features, |input| add_scaled(&mut row_slopes[input], &wide_slopes, 1.0));
    error
}

#[inline]
fn for_each_input(features: &Features, mut visit: impl FnMut(usize)) {
    for (plane, mut points) in features.planes.into_iter().enumerate() {
        while points != 0 {
            visit(plane * POINTS + points.trailing_zeros() as usize);
            points &= points - 1;
        }
    }
    features.tallies.into_iter().for_each(|tally| visit(PLANES * POINTS + usize::from(tally)));
}

#[inline]
fn add_scaled(sums: &mut Row, row: &Row, factor: f32) {
    *sums = std::array::from_fn(|unit| sums[unit] + factor * row[unit]);
}

/// Sums in eight lanes, because the compiler may not reorder a floating-point sum to vectorise it.
#[inline]
fn dot(a: &Row, b: &Row) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        lanes = std::array::from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    lanes.iter().sum()
}
