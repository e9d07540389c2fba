//! The weights for one stage of the game, and the arithmetic on them in 128-bit vectors.

use std::array::from_fn;

use wide::{i16x8, i32x4};

use crate::engine::features::{Features, INPUTS, PLANES, POINTS};

/// The units of the first layer.
pub const WIDE: usize = 64;
/// The units of the second layer.
pub const NARROW: usize = 16;
/// The number of weights in one stage, a signed byte each. In file order: `WIDE` for each input, `WIDE` for
/// each second-layer unit, the second layer's biases, and its weights in the output.
pub const STAGE_WEIGHTS: usize = INPUTS * WIDE + NARROW * WIDE + NARROW + NARROW;
/// The fixed-point value of 1.0 in the first layer's weights and in both layers' activations.
pub const INPUT_SCALE: i32 = 128;
/// The fixed-point value of 1.0 in the other weights.
pub const HIDDEN_SCALE: i32 = 64;

const SQUARES: usize = POINTS / 8;

/// A value for each first-layer unit, in SIMD vectors.
pub type Row = [i16x8; WIDE / 8];
/// A value for each second-layer unit, in SIMD vectors.
type NarrowRow = [i32x4; NARROW / 4];

/// The first layer's weights, summed in advance over one subset of a square's eight points, for each square
/// of each plane. One look-up per square is quicker than one addition per man.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct Subset([Row; PLANES * SQUARES]);

#[repr(C, align(64))]
pub struct Stage {
    tallies: [Row; INPUTS - PLANES * POINTS],
    pub narrow: [Row; NARROW],
    pub biases: NarrowRow,
    pub output: NarrowRow,
    subsets: Box<[Subset; 256]>,
}

impl Stage {
    pub fn new(weights: &[u8]) -> Stage {
        let (rows, last) = weights.as_chunks::<WIDE>();
        let row = |index: usize| -> Row {
            from_fn(|vector| {
                i16x8::from_array(from_fn(|lane| rows[index][8 * vector + lane].cast_signed().into()))
            })
        };
        let narrow_row = |start: usize| -> NarrowRow {
            from_fn(|vector| {
                i32x4::from_array(from_fn(|lane| last[start + 4 * vector + lane].cast_signed().into()))
            })
        };

        let mut subsets = vec![Subset::default(); 256];
        for points in 1..subsets.len() {
            let mut subset = subsets[points & (points - 1)];
            for (square, sums) in subset.0.iter_mut().enumerate() {
                add(sums, &row(8 * square + points.trailing_zeros() as usize));
            }
            subsets[points] = subset;
        }
        Stage {
            subsets: subsets.try_into().expect("it was made with this length"),
            tallies: from_fn(|tally| row(PLANES * POINTS + tally)),
            narrow: from_fn(|unit| row(INPUTS + unit)),
            biases: narrow_row(0).map(|biases| biases * INPUT_SCALE),
            output: narrow_row(NARROW),
        }
    }

    /// Visits the rows whose sum is the first layer.
    #[inline(always)]
    pub fn for_each_row(&self, features: &Features, mut visit: impl FnMut(&Row)) {
        for plane in 0..PLANES {
            for square in 0..SQUARES {
                let points = features.planes[plane].to_le_bytes()[square];
                visit(&self.subsets[usize::from(points)].0[SQUARES * plane + square]);
            }
        }
        for tally in features.tallies {
            visit(&self.tallies[usize::from(tally)]);
        }
    }

    /// The network's output, times `INPUT_SCALE` and `HIDDEN_SCALE`.
    #[inline]
    pub fn output(&self, features: &Features) -> i32 {
        let mut wide = Row::default();
        self.for_each_row(features, |row| add(&mut wide, row));
        let wide = &from_fn(|vector| wide[vector].max(i16x8::ZERO));
        let mut sums = i32x4::ZERO;
        for (vector, [a, b, c, d]) in self.narrow.as_chunks::<4>().0.iter().enumerate() {
            // After transposing, adding the four vectors gives each of four units its total.
            let [a, b, c, d] = i32x4::transpose([dot(wide, a), dot(wide, b), dot(wide, c), dot(wide, d)]);
            let activations = (self.biases[vector] + a + b + c + d).max(i32x4::ZERO) >> HIDDEN_SCALE.ilog2();
            sums += activations * self.output[vector];
        }
        sums.reduce_add()
    }
}

#[inline]
fn add(sums: &mut Row, row: &Row) {
    for (sum, weights) in sums.iter_mut().zip(row) {
        *sum += *weights;
    }
}

/// The dot product, as four partial sums.
#[inline]
fn dot(a: &Row, b: &Row) -> i32x4 {
    a.iter().zip(b).fold(i32x4::ZERO, |sums, (a, b)| sums + a.dot(*b))
}
